// Generated when bundling and testing, by scripts/build/virtual/.

declare module "virtual:pack-files" {
  const files: Record<string, string>;
  export default files;
}

declare module "virtual:examples" {
  const examples: Record<string, import("./catalogue.js").Example>;
  export default examples;
}

declare module "virtual:reasons" {
  const packs: Record<string, { about: string; rules: Record<string, string> }>;
  export default packs;
}
