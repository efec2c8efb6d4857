// The figures that need the built game in a browser.
import { RULE_SETS } from '../../src/rules/registry';
import { usualGame } from './boards';
import { type FrameFigures, measureFrames } from './page-frames';
import { onSite } from './page-site';
import { weighFirstBattle } from './page-weight';

export interface PageFigures {
  byRules: Record<string, FrameFigures>;
  firstBattleKb: number;
}

export function measurePage(rulesIds: readonly string[]): Promise<PageFigures> {
  return onSite(async (site) => {
    const { firstBattleKb } = await weighFirstBattle(site);
    const byRules: PageFigures['byRules'] = {};
    for (const listing of RULE_SETS.filter(({ id }) => rulesIds.includes(id))) {
      const player = await site.newPlayer();
      byRules[listing.id] = await measureFrames(player, usualGame(await listing.load()));
      await player.page.close();
    }
    return { byRules, firstBattleKb };
  });
}
