const { spawn } = require("node:child_process");

const OPTIONS = ["-Xlog:disable", "-XX:+DisplayVMOutputToStderr", "-XX:-UsePerfData", "-Djava.awt.headless=true"];

/** The command line that the extension brings. */
class Tool {
    /**
     * @param {string} java
     * @param {string} jar
     */
    constructor(java, jar) {
        this.java = java;
        this.jar = jar;
    }

    /** @returns {{command: string, args: string[]}} */
    server() {
        return { command: this.java, args: [...OPTIONS, "-jar", this.jar, "lsp"] };
    }

    /**
     * @param {string[]} args
     * @param {string} cwd
     * @returns {Promise<{succeeded: boolean, printed: string}>}
     */
    run(args, cwd) {
        const all = [...OPTIONS, "-XX:TieredStopAtLevel=1", "-jar", this.jar, ...args];
        const child = spawn(this.java, all, { cwd, windowsHide: true });
        let printed = "";
        for (const stream of [child.stdout, child.stderr]) {
            stream.setEncoding("utf8").on("data", (text) => (printed += text));
        }
        return new Promise((resolve, reject) => {
            child.on("error", reject).on("close", (status) => resolve({ succeeded: status === 0, printed }));
        });
    }
}

module.exports = { Tool };
