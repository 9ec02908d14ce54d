// What the server says of a page: `Answer.state` in answers.py.

type Severity = "error" | "warning" | "info";

interface Problem {
  rule: string;
  severity: Severity;
  file: string;
  line: number;
  column: number;
  message: string;
  help: string;
  /** The source's line: before the place, the place, and after it. */
  excerpt: [string, string, string];
}

interface PreviewState {
  version: string;
  look: string;
  html: string | null;
  held: boolean;
  draft: boolean;
  isPdf: boolean;
  busy: string;
  movedTo: string | null;
  failures: string[];
  counts: Record<Severity, number>;
  problems: Problem[];
  links: Record<string, string>;
}
