const { execFile } = require("node:child_process");
const path = require("node:path");

const OLDEST = 17;

/**
 * Finds a Java that can run the tool: that of the setting if there is one, or else of JAVA_HOME or the PATH.
 *
 * @param {string} setting
 * @param {NodeJS.ProcessEnv} environment
 * @returns {Promise<string>} the program; rejects with what the user should do
 */
async function findJava(setting, environment) {
    const homes = [setting || environment.JAVA_HOME || ""].filter(Boolean);
    const candidates = homes.map((home) => path.join(home.replaceAll('"', ""), "bin", "java"));
    for (const java of setting ? candidates : [...candidates, "java"]) {
        if ((await releaseOf(java, environment)) >= OLDEST) {
            return java;
        }
    }
    throw new Error(
        setting
            ? `The setting cws.javaHome names ${setting}, which holds no Java ${OLDEST} or later. Correct or clear it.`
            : `CWS needs Java ${OLDEST} or later. Install it from adoptium.net and restart the editor, ` +
              "or set cws.javaHome to the folder 'runtime' of the CWS download for Windows.",
    );
}

/**
 * @param {string} java
 * @param {NodeJS.ProcessEnv} env
 * @returns {Promise<number>} 0 if it does not run
 */
function releaseOf(java, env) {
    return new Promise((resolve) =>
        execFile(java, ["-version"], { env, windowsHide: true }, (_failure, _out, err) =>
            resolve(Number(/ version "(\d+)/.exec(err)?.[1] ?? 0)),
        ),
    );
}

module.exports = { findJava };
