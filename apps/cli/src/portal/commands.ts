import { type Command, InvalidArgumentError, Option } from 'commander';

export interface PortalOptions {
  url?: string;
  delivery?: 'commit' | 'pull-request' | 'apply';
  json?: boolean;
}

export interface TargetOptions extends PortalOptions {
  cluster?: string[];
  selector?: string;
}

export interface SubmitOptions extends PortalOptions {
  message?: string;
  acknowledge?: string[];
  reason?: string;
  dryRun?: boolean;
}

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, ...value.split(',')];

function parseUrl(text: string): string {
  if (/^https?:/.test(text) && URL.canParse(text)) return text;
  throw new InvalidArgumentError('Give the whole address, such as https://slipway.example.com.');
}

function portalCommand(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .addOption(
      new Option('--url <url>', 'the portal; that of the last login unless given')
        .env('SLIPWAY_URL')
        .argParser(parseUrl),
    )
    .addOption(
      new Option('--delivery <route>', "the cluster's default unless given").choices([
        'commit',
        'pull-request',
        'apply',
      ]),
    )
    .option('--json', "print the portal's reply")
    .addHelpText('after', '\nThe token is that of slipway login, or SLIPWAY_TOKEN.');
}

function withTargets(command: Command): Command {
  return command
    .argument('<files...>', 'YAML files of Releases, Contexts or Namespaces')
    .addOption(new Option('-c, --cluster <name>', 'repeat for several').argParser(collect).conflicts('selector'))
    .option('-l, --selector <labels>', 'every cluster that matches, such as env=prod,region!=asia')
    .hook('preAction', () => {
      const { cluster, selector } = command.opts<TargetOptions>();
      if (!cluster && !selector) command.error('error: give --cluster or --selector');
    });
}

function withSubmission(command: Command): Command {
  return command
    .option('-m, --message <text>', 'why, for the commit and the audit trail')
    .option('--acknowledge <id>', 'accept the warning with this id; repeat for several', collect)
    .option('--reason <text>', 'needed for a break-glass route');
}

/** The commands that work against a running portal. */
export function portalCommands(program: Command): void {
  program
    .command('login')
    .description('store an API token for a portal, read from standard input')
    .argument('<url>', 'the portal', parseUrl)
    .action(async (url: string) => (await import('./login.js')).login(url));
  withTargets(portalCommand(program, 'diff', 'show what deploying these files would change')).action(
    async (files: string[], options: TargetOptions) =>
      (await import('./deploy.js')).deploy(files, { ...options, dryRun: true }),
  );
  withSubmission(withTargets(portalCommand(program, 'deploy', 'create or change what these files describe'))).action(
    async (files: string[], options: TargetOptions & SubmitOptions) =>
      (await import('./deploy.js')).deploy(files, options),
  );
  withSubmission(portalCommand(program, 'rollback', 'return a Release to an earlier revision'))
    .argument('<release>', 'CLUSTER/NAMESPACE/NAME')
    .option('--to <revision>', 'a revision or commit, or its start; the one before unless given')
    .option('--dry-run', 'only show what would change')
    .action(async (release: string, options: SubmitOptions & { to?: string }) =>
      (await import('./rollback.js')).rollback(release, options),
    );
}
