// Finding the gravepress command, and running it to start a story or to build.

const { execFile } = require("node:child_process");
const { homedir } = require("node:os");
const path = require("node:path");
const { promisify } = require("node:util");
const vscode = require("vscode");

const ENVIRONMENT = { ...process.env, PYTHONUTF8: "1", PYTHONUNBUFFERED: "1" };

const run = (command, args, cwd) => promisify(execFile)(command, args, { cwd, env: ENVIRONMENT, maxBuffer: Infinity });

/** The command, if it runs. Otherwise the writer is told so. */
async function findCommand() {
  const given = vscode.workspace
    .getConfiguration("gravepress")
    .get("command")
    .replace(/^~(?=[/\\])/, homedir());
  // Where pipx and uv put it. An editor that is started from its icon often lacks this on its PATH.
  const usual = given === "gravepress" ? [path.join(homedir(), ".local", "bin", given)] : [];
  for (const command of [given, ...usual]) {
    if (await run(command, ["--version"]).catch(() => false)) return command;
  }
  const said = `The command “${given}” was not found, or does not run. Install Gravepress, or give its full path in the setting.`;
  vscode.window.showErrorMessage(said, "Open the Setting").then((choice) => {
    if (choice) vscode.commands.executeCommand("workbench.action.openSettings", "gravepress.command");
  });
  return undefined;
}

async function newStory(command, folder) {
  const title = await vscode.window.showInputBox({ title: "Start a Story", prompt: "What is it called?" });
  if (!title) return;
  const games = await vscode.commands.executeCommand("gravepress.games", vscode.Uri.file(folder).toString());
  const game = await vscode.window.showQuickPick(games, { title: "For which game?" });
  const frame =
    game?.frames.length > 0 ? await vscode.window.showQuickPick(game.frames, { title: "In which frame?" }) : null;
  if (!game || frame === undefined) return;
  try {
    const options = ["--system", game.id, ...(frame ? ["--frame", frame.id] : [])];
    const { stdout } = await run(command, ["new", ...options, "--", title], folder);
    const [file] = /installments[/\\]\S+\.md/.exec(stdout);
    await vscode.window.showTextDocument(vscode.Uri.file(path.join(folder, file)));
  } catch (error) {
    vscode.window.showErrorMessage(error.stderr?.replace(/^error: /, "") || error.message);
  }
}

let output;

async function build(command, folder) {
  await vscode.workspace.saveAll();
  output ??= vscode.window.createOutputChannel("Gravepress Build");
  const shown = { location: vscode.ProgressLocation.Notification, title: "Building…", cancellable: true };
  const { stdout, stderr, code, killed } = await vscode.window.withProgress(shown, (_, cancelled) => {
    const running = run(command, ["build"], folder);
    cancelled.onCancellationRequested(() => running.child.kill("SIGINT"));
    return running.then(
      (ended) => ({ ...ended, killed: running.child.killed }),
      (error) => error,
    );
  });
  output.replace(`${stdout ?? ""}${stderr ?? ""}`);
  if (killed) return;
  if (code !== undefined) {
    output.show(true);
    return void vscode.window.showErrorMessage("Nothing was built. The Output panel says why.");
  }
  const [summary] = /^Published .*/m.exec(stdout + stderr) ?? ["It is built."];
  vscode.window.showInformationMessage(summary, "Show the Files").then((choice) => {
    if (choice) vscode.commands.executeCommand("revealInExplorer", vscode.Uri.file(path.join(folder, "build")));
  });
}

module.exports = { build, ENVIRONMENT, findCommand, newStory };
