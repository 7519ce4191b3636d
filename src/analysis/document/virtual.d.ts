// Generated when bundling and testing, by scripts/build/virtual/.

declare module "virtual:vocabulary/*" {
  const packed: Uint8Array;
  export default packed;
}
