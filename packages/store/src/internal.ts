// What toolshape's own packages share. Nothing here is a promise to other programs.
export { type Lease, type Leases, leases } from "./leases.ts";
