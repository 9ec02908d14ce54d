// The live preview, beside the text.

const { spawn } = require("node:child_process");
const vscode = require("vscode");
const { ENVIRONMENT } = require("./commands.js");

/** A running `gravepress serve` for each project's folder, with the promise of its address. */
const previews = new Map();

function serve(command, folder) {
  const child = spawn(command, ["serve", "--port", "0"], { cwd: folder, env: ENVIRONMENT });
  const address = new Promise((resolve, reject) => {
    let [said, complaint] = ["", ""];
    child.stdout.on("data", (chunk) => {
      const found = /Open (http:\/\/127\.0\.0\.1:\d+)\//.exec(said + chunk);
      said = (said + chunk).slice(-100);
      if (found) resolve(found[1]);
    });
    child.stderr.on("data", (chunk) => (complaint = (complaint + chunk).slice(-1000)));
    child.on("error", reject);
    child.on("close", () => {
      if (previews.get(folder)?.child === child) previews.delete(folder);
      reject(new Error(complaint || "it stopped."));
    });
  });
  return { child, address };
}

async function openPreview(command, folder) {
  const { document, viewColumn } = vscode.window.activeTextEditor ?? {};
  // The preview shows what is saved.
  if (document?.isDirty) await document.save();
  if (!previews.has(folder)) previews.set(folder, serve(command, folder));
  try {
    const page = document ? await vscode.commands.executeCommand("gravepress.pageOf", document.uri.toString()) : "";
    const address = vscode.Uri.parse(await previews.get(folder).address);
    // Over SSH or in a container, this forwards the port. In a browser it would be a proxy, which the preview refuses.
    const reachable = vscode.env.uiKind === vscode.UIKind.Web ? address : await vscode.env.asExternalUri(address);
    const beside = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
    await vscode.commands.executeCommand("simpleBrowser.api.open", reachable.with({ path: `/${page}` }), beside);
    // The browser takes the focus though it is asked not to.
    if (document) await vscode.window.showTextDocument(document, viewColumn);
  } catch (error) {
    vscode.window.showErrorMessage(`The preview could not start: ${error.message}`);
  }
}

function stopPreviews() {
  for (const { child } of previews.values()) child.kill();
  previews.clear();
}

module.exports = { openPreview, stopPreviews };
