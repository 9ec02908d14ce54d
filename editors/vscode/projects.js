// Which of the open folders are Gravepress projects.

const { existsSync } = require("node:fs");
const path = require("node:path");
const vscode = require("vscode");

async function projectFolders() {
  const settings = await vscode.workspace.findFiles("**/gravepress.yaml", "**/node_modules/**", 100);
  const open = (vscode.workspace.workspaceFolders ?? []).map((folder) => folder.uri.fsPath);
  const withSources = open.filter((folder) => existsSync(path.join(folder, "installments")));
  return [...new Set([...settings.map((file) => path.dirname(file.fsPath)), ...withSources])];
}

/** The one that the file being edited is in; or the only one; or the one that the writer picks. */
async function projectInHand() {
  const folders = await projectFolders();
  const file = vscode.window.activeTextEditor?.document.uri.fsPath ?? "";
  const [nearest] = folders.filter((folder) => file.startsWith(folder + path.sep)).sort((a, b) => b.length - a.length);
  return (
    nearest ?? (folders.length > 1 ? vscode.window.showQuickPick(folders, { title: "Which project?" }) : folders[0])
  );
}

module.exports = { projectFolders, projectInHand };
