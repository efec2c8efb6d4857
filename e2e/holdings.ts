// What a page holds: its objects on the GPU, and its heap.

/** An init script. An object counts until it is deleted or its context is lost, whether or not anything refers to it. */
export function countGpuObjects() {
  const contexts = new Map();
  const gl = WebGL2RenderingContext.prototype;
  const kinds = ['Buffer', 'Texture', 'Program', 'Framebuffer', 'Renderbuffer', 'VertexArray'];
  for (const kind of kinds) {
    const [create, remove] = [gl[`create${kind}`], gl[`delete${kind}`]];
    gl[`create${kind}`] = function () {
      if (!contexts.has(this)) contexts.set(this, new Map());
      const object = create.call(this);
      contexts.get(this).set(object, kind);
      return object;
    };
    gl[`delete${kind}`] = function (object) {
      contexts.get(this)?.delete(object);
      remove.call(this, object);
    };
  }
  window.gpuObjects = () => {
    for (const context of contexts.keys()) if (context.isContextLost()) contexts.delete(context);
    const live = [...contexts.values()].flatMap((objects) => [...objects.values()]);
    const counts = kinds.map((kind) => [kind, live.filter((each) => each === kind).length]);
    return { Context: contexts.size, ...Object.fromEntries(counts) };
  };
}

async function heapSnapshot(page) {
  const devTools = await page.context().newCDPSession(page);
  const chunks = [];
  devTools.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => chunks.push(chunk));
  await devTools.send('HeapProfiler.collectGarbage');
  await devTools.send('HeapProfiler.takeHeapSnapshot');
  await devTools.detach();
  return JSON.parse(chunks.join(''));
}

/** A snapshot's flat list of numbers, as one record for each node or edge. */
function recordsOf(numbers, fields, [types]) {
  return Array.from({ length: numbers.length / fields.length }, (_, index) => {
    const record = {};
    for (const [offset, field] of fields.entries()) record[field] = numbers[index * fields.length + offset];
    return Object.assign(record, { type: types[record.type] });
  });
}

const PLAYWRIGHTS = ['InjectedScript', 'UtilityScript'];

/**
 * All that is reachable, array buffers and the DOM included. Left out are compiled code, which grows as functions get
 * hot, and what only Playwright's own scripts hold.
 */
export async function heapKb(page) {
  const { snapshot, strings, ...lists } = await heapSnapshot(page);
  const { node_fields, node_types, edge_fields, edge_types } = snapshot.meta;
  const nodes = recordsOf(lists.nodes, node_fields, node_types);
  const edges = recordsOf(lists.edges, edge_fields, edge_types);
  let first = 0;
  for (const node of nodes) {
    node.edges = edges.slice(first, first + node.edge_count);
    first += node.edge_count;
  }
  const reached = new Set([nodes[0]]);
  let bytes = 0;
  for (const node of reached) {
    if (PLAYWRIGHTS.includes(strings[node.name])) continue;
    if (node.type !== 'code') bytes += node.self_size;
    for (const { type, to_node } of node.edges) if (type !== 'weak') reached.add(nodes[to_node / node_fields.length]);
  }
  return Math.round(bytes / 1000);
}
