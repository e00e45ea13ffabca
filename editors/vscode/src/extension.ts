// Starts `bindcheck --lsp`, and starts it again when its settings change.

import * as vscode from "vscode";
import { LanguageClient, RevealOutputChannelOn } from "vscode-languageclient/node";

let client: LanguageClient | undefined;
let lastRestart: Promise<void> = Promise.resolve();

async function start(log: vscode.OutputChannel): Promise<void> {
  const settings = vscode.workspace.getConfiguration("bindcheck");
  const command = settings.get<string>("path", "bindcheck");
  client = new LanguageClient(
    "bindcheck",
    { command, args: ["--lsp", ...settings.get<string[]>("arguments", [])] },
    {
      // VS Code may take a header for C.
      documentSelector: ["cpp", "c"].map((language) => ({ scheme: "file", language })),
      outputChannel: log,
      revealOutputChannelOn: RevealOutputChannelOn.Never,
    },
  );
  try {
    await client.start();
  } catch {
    void vscode.window.showErrorMessage(
      `Cannot run '${command}'. Look at the settings bindcheck.path and bindcheck.arguments.`,
    );
  }
}

export async function deactivate(): Promise<void> {
  if (client?.isRunning()) {
    await client.dispose();
  }
}

export function activate(context: vscode.ExtensionContext): Promise<void> {
  const log = vscode.window.createOutputChannel("bindcheck");
  const restart = (): Promise<void> => {
    lastRestart = lastRestart.then(deactivate).catch(console.error).then(() => start(log));
    return lastRestart;
  };
  context.subscriptions.push(
    log,
    vscode.commands.registerCommand("bindcheck.restart", restart),
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration("bindcheck")) {
        void restart();
      }
    }),
  );
  return restart();
}
