// The files in page/, bundled with uPlot by scripts/build/virtual/dashboard.js.
declare module "virtual:dashboard" {
  export const script: string;
  export const style: string;
}
