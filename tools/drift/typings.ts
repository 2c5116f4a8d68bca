import { readFileSync } from "node:fs";
import ts from "typescript";

export interface Documentation {
  readonly doc: string;
  readonly deprecated: boolean;
}

export interface Member extends Documentation {
  readonly name: string;
  /** The qualified name of its block's interface in `types/input.d.ts`, if it is one. */
  readonly block?: string;
  readonly isList: boolean;
}

export interface Declaration {
  readonly deprecated: boolean;
  readonly members: readonly Member[];
}

/** The interfaces and classes of a declaration file, by qualified name. Members are read when asked for. */
export function declarationsIn(file: string): Map<string, () => Declaration> {
  const found = new Map<string, () => Declaration>();
  const visit = (node: ts.Node, prefix: string): void => {
    if (ts.isModuleDeclaration(node)) {
      node.body?.forEachChild((child) => {
        visit(child, `${prefix}${node.name.text}.`);
      });
    } else if ((ts.isInterfaceDeclaration(node) || ts.isClassDeclaration(node)) && node.name) {
      found.set(prefix + node.name.text, () => declarationOf(node));
    }
  };
  for (const node of ts.createSourceFile(file, readFileSync(file, "utf8"), ts.ScriptTarget.Latest, true).statements) {
    visit(node, "");
  }
  return found;
}

function declarationOf(node: ts.InterfaceDeclaration | ts.ClassDeclaration): Declaration {
  const members = [...node.members]
    .filter((member) => ts.isPropertySignature(member) || ts.isPropertyDeclaration(member))
    .map((member) => {
      const type = String(member.type?.getText());
      const block = /\binputs\.([\w.]+)/.exec(type)?.[1];
      return { name: member.name.getText(), block, isList: type.includes("[]"), ...documentationOf(member) };
    });
  return { deprecated: documentationOf(node).deprecated, members };
}

function documentationOf(node: ts.Node): Documentation {
  const comment = node.getFullText().slice(0, node.getLeadingTriviaWidth());
  // Rewrapping a comment is no change.
  const doc = comment
    .replace(/^\s*\/?\*+\/?|\*\/\s*$/gm, " ")
    .replace(/\s+/g, " ")
    .trim();
  return { doc, deprecated: doc.includes("@deprecated") };
}
