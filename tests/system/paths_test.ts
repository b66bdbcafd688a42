import assert from "node:assert/strict";
import { posix, win32 } from "node:path";
import { pathsOn } from "../../src/system/paths.ts";

const onDrive = pathsOn(win32, () => "C:/work/app");
const onShare = pathsOn(win32, () => "//server/share/app");

for (
  const [what, [found, expected]] of Object.entries({
    "backslashes become slashes": [onDrive.absolute("src\\a.js"), "C:/work/app/src/a.js"],
    "a rooted path stays on the current drive": [onDrive.absolute("\\tmp"), "C:/tmp"],
    "a drive's letter has no case": [onDrive.relative(".", "c:\\WORK\\app\\a.js"), "a.js"],
    "another drive is named in full": [onDrive.relative(".", "D:\\a.js"), "D:/a.js"],
    "another drive is outside": [onDrive.isWithin(".", "D:\\work\\app\\a.js"), false],
    "a drive's root is its own parent": [onDrive.parentOf("C:\\"), "C:/"],
    "a share keeps its two slashes": [onShare.absolute("a.js"), "//server/share/app/a.js"],
    "a path on the same share is relative": [onShare.relative(".", "\\\\server\\share\\b.js"), "../b.js"],
    "another share is named in full": [onShare.relative(".", "\\\\server\\other\\b.js"), "//server/other/b.js"],
    "a share is its own parent": [onShare.parentOf(onShare.parentOf(".")), "//server/share/"],
    "a name that starts with two dots is inside": [onDrive.isWithin(".", "..a"), true],
    "a sibling is outside": [onDrive.isWithin(".", "..\\app2"), false],
    "on POSIX a backslash is part of a name": [pathsOn(posix, () => "/app").relative(".", "a\\b"), "a\\b"],
  })
) {
  Deno.test(what, () => assert.equal(found, expected));
}
