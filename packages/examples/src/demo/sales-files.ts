import { writeFile } from "node:fs/promises";
import { join } from "node:path";

const REGIONS = ["north", "south", "east", "west"];
const PRODUCTS = ["kettle", "lamp", "rug", "stool", "vase"];
const MONTHS = 36;
const ORDERS_A_MONTH = 60;

/** Writes three years of made-up orders, a CSV file a month. They are the same every time. */
export async function writeSalesFiles(folder: string): Promise<void> {
  let seed = 1;
  const randomBelow = (limit: number): number => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % limit;
  };
  for (let index = 0; index < MONTHS; index++) {
    const month = new Date(Date.UTC(2023, index)).toISOString().slice(0, 7);
    const orders = Array.from({ length: ORDERS_A_MONTH }, (_, order) =>
      [`${month}-${order + 1}`, REGIONS[randomBelow(4)], PRODUCTS[randomBelow(5)], 10 + randomBelow(490)].join(),
    );
    await writeFile(join(folder, `${month}.csv`), `order,region,product,amount\n${orders.join("\n")}\n`);
  }
}
