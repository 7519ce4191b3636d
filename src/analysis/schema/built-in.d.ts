// Generated when bundling and testing, by scripts/build/virtual/schemas.js.
declare module "virtual:schemas" {
  const loaders: Record<string, () => Promise<{ default: import("ajv").ValidateFunction }>>;
  export default loaders;
}
