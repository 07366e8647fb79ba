import { expect, test } from "vitest";
import { outputOf } from "./support.ts";

const AsyncFunction = (async () => {}).constructor as FunctionConstructor;

test.each([
  "const u = new URL('../c?x=1#h', 'https://me:pw@bücher.example:8443/a/b/'); return [u.href, u.origin, u.port, u.pathname, u.hash, String(u)]",
  "const u = new URL('https://example.com'); u.searchParams.set('q', 'a b&c'); u.pathname = '/x y'; return u.href",
  "const u = new URL('https://example.com?a=1'); const p = u.searchParams; u.search = 'b=2'; return [...p]",
  "try { new URL('nope') } catch (e) { return [e instanceof TypeError, URL.canParse('nope'), URL.parse('a:b').href] }",
  "const p = new URLSearchParams('?b=1&a=%E2%9C%93&b=2'); p.sort(); return [p.getAll('b'), p.get('z'), p.size, String(p)]",
  "const p = new URLSearchParams({ a: 1, b: 2 }); p.append('a', 3); p.set('a', 4); p.delete('b', 9); return [...p.keys(), ...p.values()]",
  "return [...new TextEncoder().encode('é😀')]",
  "const text = 'é'.repeat(1e5); return new TextDecoder().decode(new TextEncoder().encode(text)) === text",
  "const d = new TextDecoder(); return [d.decode(new Uint8Array([195]), { stream: true }), d.decode(new Uint8Array([169]))]",
  "return new TextDecoder('utf-16le').decode(new Uint16Array([104, 105]).buffer)",
  "try { new TextDecoder('utf-8', { fatal: true }).decode(new Uint8Array([255])) } catch (e) { return e.name }",
  "return [btoa('é'), atob('6Q==')]",
  "try { btoa('😀') } catch (e) { return e.name }",
  "const a = { m: new Map([[1, new Date(0)]]), b: new Uint8Array([7]), e: new RangeError('x') }; a.a = a; const c = structuredClone(a); return [c.a === c, c.m !== a.m, c.m.get(1).getTime(), c.b[0], c.b.buffer !== a.b.buffer, String(c.e)]",
  "try { structuredClone({ f() {} }) } catch (e) { return e.name }",
  "return ['base64', 'base64url', 'hex', 'latin1', 'utf16le'].map((form) => Buffer.from(Buffer.from('é?>').toString(form), form).toString('hex'))",
  "const b = Buffer.concat([Buffer.from([1, 2]), Buffer.alloc(2, 7), Buffer.from('é')]); return [b.length, b[2], b.subarray(4).toString(), b.slice(0, 1).equals(Buffer.from([1])), Buffer.isBuffer(b), b instanceof Uint8Array, Buffer.byteLength('😀')]",
  "const b = Buffer.from('é PDF PDF'); return [b.includes('PDF'), b.includes('x'), b.indexOf('PDF'), b.indexOf(Buffer.from('PDF'), -4), b.lastIndexOf('PDF'), b.lastIndexOf('PDF', 5), b.indexOf(32), b.lastIndexOf(32)]",
  "return [Buffer.alloc(5).fill('ab', 1, 4).toString('hex'), Buffer.alloc(3, 'ab').toString(), JSON.stringify(Buffer.from('a'))]",
  "const b = Buffer.alloc(4, 'ff00', 'hex').fill('QQ==', 3, 'base64'); return [...b, b.indexOf('00ff', 'hex'), b.includes('ff', 3, 'hex')]",
  "return [/^[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}$/.test(crypto.randomUUID()), crypto.randomUUID() === crypto.randomUUID()]",
  "const b = Buffer.alloc(20).subarray(4); return [b.writeUInt32BE(0xfffffffe), b.writeDoubleLE(1.5, 8), b.readInt32BE(), b.readUInt16LE(2), b.readUInt8(3), b.readInt8(3), b.readDoubleLE(8), b.toString('hex')]",
  "try { Buffer.alloc(2).readUInt32BE(0) } catch (e) { return e.name }",
  "class Sum extends Function {}; const sum = new Sum('a', 'return a + 1'); return [sum(1), sum instanceof Sum]",
  "globalThis.btoa = globalThis.btoa; return typeof btoa + typeof URL",
  "const order = []; setTimeout(() => order.push('b'), 30); clearTimeout(setTimeout(() => order.push('x'))); setTimeout((a) => order.push(a), 0, 'a'); queueMicrotask(() => order.push('m')); await new Promise((r) => setTimeout(r, 60)); return order",
  "let n = 0; await new Promise((r) => { const t = setInterval(() => ++n === 3 && r(clearInterval(t)), 1) }); return n",
])("as in Node: %s", async (code) => {
  expect(await outputOf(code)).toEqual(await new AsyncFunction(code)());
});

test("a timer waits its time", async () => {
  const code = "const began = Date.now(); await new Promise((r) => setTimeout(r, 50)); Date.now() - began";
  expect(await outputOf(code)).toBeGreaterThanOrEqual(50);
});

test("a script that has returned does not wait for its timers", async () => {
  expect(await outputOf("Promise.race([echo({ a: 1 }), new Promise((r) => setTimeout(r, 1e12))])")).toEqual({ a: 1 });
});
