// Starts the language server for a trusted Gravepress project, and adds its commands.

const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");
const { build, findCommand, newStory } = require("./commands.js");
const { openPreview, stopPreviews } = require("./preview.js");
const { projectFolders, projectInHand } = require("./projects.js");

/** @type {LanguageClient | undefined} */
let client;
let starting = Promise.resolve();

async function start() {
  await stop();
  if (!vscode.workspace.isTrusted || (await projectFolders()).length === 0) return;
  const command = await findCommand();
  if (!command) return;
  const documentSelector = [{ scheme: "file", pattern: "**/*.{md,yaml,yml}" }];
  client = new LanguageClient("gravepress", "Gravepress", { command, args: ["lsp"] }, { documentSelector });
  await client.start();
  await vscode.commands.executeCommand("setContext", "gravepress.isRunning", true);
}

async function stop() {
  stopPreviews();
  await vscode.commands.executeCommand("setContext", "gravepress.isRunning", false);
  if (client?.isRunning()) await client.stop();
  client = undefined;
}

// One at a time, or two servers would register the same commands.
const restart = () =>
  (starting = starting
    .then(start)
    .catch((error) => void vscode.window.showErrorMessage(`Gravepress could not start: ${error.message}`)));

/** For a command that runs Gravepress in a project. */
const inProject = (action) => async () => {
  if (!vscode.workspace.isTrusted)
    return vscode.window.showWarningMessage(
      "Gravepress runs only in a folder that you trust. Choose “Manage Workspace Trust”.",
    );
  const folder = await projectInHand();
  if (!folder)
    return vscode.window.showWarningMessage(
      "This is not a Gravepress project. Start one with “gravepress init”, and open its folder.",
    );
  await starting;
  if (!client) await restart();
  const command = client && (await findCommand());
  return command && action(command, folder);
};

exports.activate = (context) => {
  context.subscriptions.push(
    vscode.commands.registerCommand("gravepress.preview", inProject(openPreview)),
    vscode.commands.registerCommand("gravepress.newStory", inProject(newStory)),
    vscode.commands.registerCommand("gravepress.build", inProject(build)),
    vscode.commands.registerCommand("gravepress.restart", restart),
    vscode.workspace.onDidGrantWorkspaceTrust(restart),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("gravepress") && restart()),
  );
  restart();
};

exports.deactivate = stop;
