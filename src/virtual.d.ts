// Generated when bundling and testing, by scripts/build/virtual/.

declare module "virtual:packs" {
  const packs: import("./policy/config-schema.js").Layer[];
  export default packs;
}

declare module "virtual:pack-files" {
  const files: Record<string, string>;
  export default files;
}

declare module "virtual:examples" {
  const examples: Record<string, import("./policy/catalogue.js").Example>;
  export default examples;
}

declare module "virtual:vocabulary/*" {
  const packed: Uint8Array;
  export default packed;
}
