// Makes target/cws-VERSION.vsix from these sources and the command line that Maven has built.
const fs = require("node:fs");
const { createVSIX } = require("@vscode/vsce");
const { buildSync } = require("esbuild");
const { version } = require("./package.json");

const cli = "../org.cws.dsl.cli/target";
if (!fs.existsSync(`${cli}/cws-${version}.zip`)) {
    console.error(`There is no command line of version ${version}. First run: ./mvnw package -DskipTests`);
    process.exit(2);
}

fs.rmSync("target", { recursive: true, force: true });
const { metafile } = buildSync({
    entryPoints: ["src/extension.js"],
    outfile: "target/extension.js",
    bundle: true,
    platform: "node",
    external: ["vscode"],
    metafile: true,
});
fs.copyFileSync(`${cli}/cws.jar`, "target/cws.jar");
fs.copyFileSync("../LICENSE", "target/LICENSE.txt");
fs.cpSync(`${cli}/notices`, "target/licenses", { recursive: true });
fs.cpSync("../org.cws.dsl/about_files", "target/licenses", { recursive: true });

const bundled = Object.keys(metafile.inputs).flatMap((file) => /^.*node_modules\/[^/]+/.exec(file) ?? []);
for (const library of new Set(bundled)) {
    for (const notice of fs.readdirSync(library).filter((name) => /^(licen[cs]e|thirdparty)/i.test(name))) {
        fs.cpSync(`${library}/${notice}`, `target/licenses/${library.split("/").at(-1)}/${notice}`);
    }
}

createVSIX({
    packagePath: `target/cws-${version}.vsix`,
    dependencies: false,
    allowMissingRepository: true,
    skipLicense: true,
});
