const assert = require("node:assert/strict");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after, test } = require("node:test");
const { findJava } = require("../src/java");

const folder = fs.mkdtempSync(path.join(os.tmpdir(), "cws java "));
after(() => fs.rmSync(folder, { recursive: true }));

/** @param {string} version */
function homeOf(version) {
    const home = path.join(folder, version);
    fs.mkdirSync(path.join(home, "bin"), { recursive: true });
    fs.writeFileSync(path.join(home, "bin/java"), `#!/bin/sh\necho 'openjdk version "${version}"' >&2\n`, { mode: 0o755 });
    return home;
}

const old = homeOf("1.8.0_402");
const current = homeOf("17.0.18");
const newer = homeOf("25");

test("the setting comes before JAVA_HOME", async () => {
    assert.equal(await findJava(current, { JAVA_HOME: newer }), path.join(current, "bin/java"));
});

test("JAVA_HOME comes before the PATH, and may be quoted", async () => {
    assert.equal(await findJava("", { JAVA_HOME: `"${newer}"`, PATH: `${current}/bin` }), path.join(newer, "bin/java"));
});

test("an old JAVA_HOME gives way to the PATH", async () => {
    assert.equal(await findJava("", { JAVA_HOME: old, PATH: `${current}/bin` }), "java");
});

test("a wrong setting is named, and not passed over", async () => {
    await assert.rejects(findJava(old, { JAVA_HOME: current }), /cws\.javaHome names .*1\.8\.0_402/);
});

test("without a Java the message says what to install", async () => {
    await assert.rejects(findJava("", { PATH: folder }), /needs Java 17 or later\. Install it/);
});
