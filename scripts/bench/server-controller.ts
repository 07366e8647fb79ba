// The typia side of server.bench.ts, which compiles it.
import typia, { type tags } from "typia";

interface Order {
  id: number & tags.Type<"uint32">;
  customer: { name: string; email: string & tags.Format<"email"> };
  status: "open" | "paid" | "shipped";
  total: number & tags.Minimum<0>;
}

class Shop {
  add({ x, y }: { x: number; y: number }): { value: number } {
    return { value: x + y };
  }

  save({ order }: { order: Order }): { order: Order } {
    return { order };
  }

  saveAll({ orders }: { orders: Order[] }): { orders: Order[] } {
    return { orders };
  }
}

export const controller = typia.llm.controller<Shop>("shop", new Shop());
