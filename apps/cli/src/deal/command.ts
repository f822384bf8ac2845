import { type Level, LEVELS, makeBoard } from '@under-par/engine';
import { isDealNumber, MAX_DEAL_NUMBER, numberedDeal } from '@under-par/solver';
import { type Command, Option } from 'commander';

import { wholeNumber } from '../number-options';
import { print, type Terminal } from '../terminal';

interface DealOptions {
  readonly level: Level;
  readonly number: number;
  readonly count: number;
  readonly json?: true;
}

const parseNumber = wholeNumber(1, MAX_DEAL_NUMBER);

const EXAMPLES = `
Examples:
  under-par deal --level hard --number 7
  under-par deal --level easy --number 1 --count 100 --json
  under-par deal --level easy --number 1 | under-par solve --rules wrap -

Board text does not name its rules. They are wrap for easy and medium, classic
for hard and expert, and dead-king for diabolical.`;

export function addDealCommand(program: Command, terminal: Terminal): void {
  program
    .command('deal')
    .summary('print vetted deals')
    .description('Print numbered deals as board text. Each can be won under par.')
    .addOption(new Option('--level <level>', 'the level').choices(LEVELS).makeOptionMandatory())
    .requiredOption('--number <number>', `the first deal, 1 to ${MAX_DEAL_NUMBER}`, parseNumber)
    .option('--count <count>', 'how many deals', parseNumber, 1)
    .option('--json', 'print a line of JSON for each deal')
    .addHelpText('after', EXAMPLES)
    .action(async (options: DealOptions, command: Command) => {
      if (!isDealNumber(options.number + options.count - 1)) {
        command.error(
          `error: --count ${options.count} runs past the last deal, ${MAX_DEAL_NUMBER}`,
        );
      }
      await printDeals(options, terminal);
    });
}

async function printDeals(options: DealOptions, terminal: Terminal): Promise<void> {
  const { level, number: first, count, json } = options;
  for (let number = first; number < first + count; number++) {
    const { rules, deal, perfect, deadEnds } = numberedDeal(level, number);
    const board = makeBoard(deal);
    if (json) {
      const record = { level, number, rules, board, perfect, deadEnds };
      await print(terminal, `${JSON.stringify(record)}\n`);
    } else {
      await print(terminal, number === first ? board : `\n${board}`);
    }
  }
}
