// Generated when bundling and testing, by scripts/build/virtual/.

declare module "virtual:default-paths" {
  const globs: string[];
  export default globs;
}
