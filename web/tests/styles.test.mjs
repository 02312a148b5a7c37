import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';

const FOLDER = new URL('../src/styles/', import.meta.url);

test('no two style sheets define the same class, since all of them apply to every view', () => {
  const classesIn = (file) => [...new Set(readFileSync(new URL(file, FOLDER), 'utf8').match(/^\.[\w-]+(?=\{)/gm))];
  const classes = readdirSync(FOLDER).flatMap(classesIn);
  assert.ok(classes.includes('.transport'));
  assert.deepEqual(
    classes.filter((name, place) => classes.indexOf(name) !== place),
    []
  );
});
