declare module "virtual:data/claims/code" {
  const lists: Record<"not-code" | "code", string[]>;
  export default lists;
}
