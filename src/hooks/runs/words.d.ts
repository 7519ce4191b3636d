declare module "virtual:data/message/words" {
  const words: { outside: string[] };
  export default words;
}
