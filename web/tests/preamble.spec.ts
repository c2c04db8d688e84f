import { expect, test } from "@playwright/test";
import { preamble } from "../src/sandbox/preamble";

test("only the headers that nothing can have changed are precompiled", () => {
  const start = "/* #include <map> */ // a\n#define _CRT_SECURE_NO_WARNINGS\n#include<bits/stdc++.h>\r\n";
  expect(preamble(`${start}#include <queue>\nint a;\n#include <set>`)).toEqual([
    "#include<bits/stdc++.h>",
    "#include <queue>",
  ]);
  expect(preamble("#define NDEBUG\n#include <cassert>")).toEqual([]);
});
