declare module "*.css";

declare module "bundle:*" {
  const page: { script: string; style: string };
  export default page;
}
