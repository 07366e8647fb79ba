export { type Selection, selectTools } from "@toolshape/policy";
