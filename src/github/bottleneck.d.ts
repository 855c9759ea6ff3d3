// Bottleneck's documented entry without Redis, which the throttling plugin uses too, comes with no types.
declare module "bottleneck/light.js" {
  export { default } from "bottleneck";
}
