// Generated when bundling and testing, by scripts/build/virtual/.

declare module "virtual:vocabulary/*" {
  const packed: Uint8Array;
  export default packed;
}

declare module "virtual:data/description/other-voices" {
  const passages: { from: string; to?: string }[];
  export default passages;
}
