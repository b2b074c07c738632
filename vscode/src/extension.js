const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");
const { build, report } = require("./commands");
const { findJava } = require("./java");
const { Tool } = require("./tool");

const JAVA_HOME = "cws.javaHome";

/** @type {LanguageClient | undefined} */
let client;

/** @param {vscode.ExtensionContext} context */
function activate(context) {
    const output = vscode.window.createOutputChannel("CWS");
    const serverLog = vscode.window.createOutputChannel("CWS Language Server");
    let serving = serve(context, serverLog);
    context.subscriptions.push(
        output,
        serverLog,
        vscode.commands.registerCommand("cws.build", () => withTool(context, (tool) => build(tool, output))),
        vscode.commands.registerCommand("cws.report", () => withTool(context, (tool) => report(tool, output))),
        vscode.workspace.onDidChangeConfiguration((change) => {
            if (change.affectsConfiguration(JAVA_HOME)) {
                serving = serving.then(deactivate).then(() => serve(context, serverLog));
            }
        }),
    );
}

async function deactivate() {
    if (client?.isRunning()) {
        await client.stop();
    }
}

/**
 * @param {vscode.ExtensionContext} context
 * @param {vscode.OutputChannel} outputChannel
 */
function serve(context, outputChannel) {
    return withTool(context, (tool) => {
        const documentSelector = [{ scheme: "file", language: "cws" }];
        client = new LanguageClient("cws", "CWS", tool.server(), { documentSelector, outputChannel });
        return client.start();
    });
}

/**
 * @param {vscode.ExtensionContext} context
 * @param {(tool: Tool) => Promise<void>} action
 */
async function withTool(context, action) {
    try {
        const java = await findJava(vscode.workspace.getConfiguration().get(JAVA_HOME, ""), process.env);
        await action(new Tool(java, context.asAbsolutePath("target/cws.jar")));
    } catch (failure) {
        vscode.window.showErrorMessage(/** @type {Error} */ (failure).message);
    }
}

module.exports = { activate, deactivate };
