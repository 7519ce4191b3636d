// The files in page/, bundled with their libraries by scripts/build/virtual/dashboard.js.
declare module "virtual:dashboard" {
  export const script: string;
  export const style: string;
}
