import { pipeline, Readable } from 'node:stream';
import { StreamableFile } from '@nestjs/common';
import type { ExportFormat, Page, PageQuery } from '@slipway/contracts';
import { stringify } from 'csv-stringify';

interface Export<Item> {
  name: string;
  format: ExportFormat;
  /** For CSV. A dot leads into an object. */
  columns: string[];
  read(page: PageQuery): Promise<Page<Item>>;
}

const limit = 200;

/** Streams a whole list, one page in memory at a time. A failure midway cuts the connection, so it cannot pass for the end. */
export async function exported<Item extends object>(list: Export<Item>): Promise<StreamableFile> {
  const { name, format, columns } = list;
  // Read before any header is sent, so that a refusal is an ordinary problem document.
  const first = await list.read({ limit });
  async function* items(): AsyncGenerator<Item> {
    let page = first;
    yield* page.items;
    while (page.next) {
      page = await list.read({ limit, cursor: page.next });
      yield* page.items;
    }
  }
  const disposition = `attachment; filename="${name}.${format}"`;
  return format === 'json'
    ? new StreamableFile(Readable.from(jsonArray(items())), { type: 'application/json', disposition })
    : new StreamableFile(csv(items(), columns), { type: 'text/csv; charset=utf-8', disposition });
}

async function* jsonArray(items: AsyncIterable<object>): AsyncGenerator<string> {
  let separator = '';
  yield '[';
  for await (const item of items) {
    yield `${separator}\n${JSON.stringify(item)}`;
    separator = ',';
  }
  yield '\n]\n';
}

function csv(items: AsyncIterable<object>, columns: string[]): Readable {
  // Quoting every text keeps it in one cell where a spreadsheet splits on semicolons; the BOM tells Excel of UTF-8.
  const options = { columns, header: true, bom: true, escape_formulas: true, quoted_string: true };
  // An error destroys the returned stream, which is how the reply learns of it.
  return pipeline(Readable.from(items), stringify({ ...options, record_delimiter: 'windows' }), () => {});
}
