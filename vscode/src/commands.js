const fs = require("node:fs/promises");
const os = require("node:os");
const path = require("node:path");
const vscode = require("vscode");

/** @typedef {import("./tool").Tool} Tool */

/**
 * Builds the project of the open file, as the server sees it: its workspace folder, or else the folder that it is in.
 *
 * @param {Tool} tool
 * @param {vscode.OutputChannel} output
 */
async function build(tool, output) {
    const source = activeSource();
    const project = source ? projectOf(source) : (await chooseFolder())?.uri.fsPath;
    if (project) {
        output.replace((await run(tool, ["build"], project)).printed);
        output.show(true);
    }
}

/**
 * Shows the page of a definition in the open file, and asks which if there are several.
 *
 * @param {Tool} tool
 * @param {vscode.OutputChannel} output
 */
async function report(tool, output) {
    const source = activeSource();
    if (!source) {
        vscode.window.showInformationMessage("Open a saved .cws file to see its report.");
        return;
    }
    const folder = await fs.mkdtemp(path.join(os.tmpdir(), "cws-report-"));
    try {
        const { succeeded, printed } = await run(tool, ["report", source.fsPath, "-o", folder], projectOf(source));
        const pages = await fs.readdir(folder);
        if (!succeeded || pages.length === 0) {
            output.replace(printed);
            output.show(true);
        }
        const page = pages.length > 1 ? await vscode.window.showQuickPick(pages, { title: "Which report?" }) : pages[0];
        if (page) {
            const panel = vscode.window.createWebviewPanel("cws.report", path.parse(page).name, vscode.ViewColumn.Beside);
            panel.webview.html = await fs.readFile(path.join(folder, page), "utf8");
        }
    } finally {
        await fs.rm(folder, { recursive: true });
    }
}

/**
 * Saves the sources first, since the command line reads them from disk.
 *
 * @param {Tool} tool
 * @param {string[]} args
 * @param {string} folder
 */
async function run(tool, args, folder) {
    const unsaved = vscode.workspace.textDocuments.filter((document) => isSource(document) && document.isDirty);
    await Promise.all(unsaved.map((document) => document.save()));
    return vscode.window.withProgress(
        { location: vscode.ProgressLocation.Window, title: `cws ${args[0]}` },
        () => tool.run(args, folder),
    );
}

/** @param {vscode.TextDocument} document */
function isSource(document) {
    return document.languageId === "cws" && document.uri.scheme === "file";
}

/** The output pane counts as an editor too, and may have the focus. */
function activeSource() {
    const editors = [vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors];
    return editors.find((editor) => editor && isSource(editor.document))?.document.uri;
}

/** @param {vscode.Uri} source */
function projectOf(source) {
    return vscode.workspace.getWorkspaceFolder(source)?.uri.fsPath ?? path.dirname(source.fsPath);
}

async function chooseFolder() {
    const folders = vscode.workspace.workspaceFolders ?? [];
    if (folders.length === 0) {
        vscode.window.showInformationMessage("Open a folder or a saved .cws file to build it.");
    }
    return folders.length > 1 ? vscode.window.showWorkspaceFolderPick() : folders.at(0);
}

module.exports = { build, report };
