// Generated when bundling and testing, by scripts/build/virtual/.

declare module "virtual:packs" {
  const packs: import("./config-schema.js").Layer[];
  export default packs;
}
