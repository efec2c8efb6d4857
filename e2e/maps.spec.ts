import AxeBuilder from '@axe-core/playwright';
import { box, vtt } from '../src/files/maps/testing/maps';
import { expect, test } from './fixtures';

test.use({ paints: false });

/** Red in the west and blue in the east. */
function paintPicture() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 4000, height: 2000 });
  const pen = canvas.getContext('2d');
  for (const [half, colour] of ['#f00', '#00f'].entries())
    Object.assign(pen, { fillStyle: colour }).fillRect(half * 2000, 0, 2000, 2000);
  return canvas.toDataURL('image/jpeg').split(',')[1];
}

async function measurePicture(src) {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  const pen = new OffscreenCanvas(1, 1).getContext('2d');
  pen.drawImage(image, 0, 0, 1, 1);
  const [red, , blue] = pen.getImageData(0, 0, 1, 1).data;
  return { width: image.width, isBlue: blue > 240 && red < 15 };
}

test('a map is cropped, scaled and played, and its link leaves the picture out', async ({ page, player }) => {
  await page.goto('/');
  const dialog = page.getByRole('dialog');
  const map = JSON.stringify(
    vtt({ size: [32, 16], walls: [box(16, 0, 32, 16)], image: await page.evaluate(paintPicture) }),
  );
  const open = (text) =>
    page
      .locator('input[type="file"]')
      .setInputFiles({ name: 'old_keep.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });

  await open(map.slice(0, -100));
  await expect(page.getByRole('alert')).toContainText('cut off');
  await open(map);
  await expect(dialog).toContainText('16 × 16 cubes');
  await player.press('Whole map');
  await expect(dialog).toContainText('32 × 16 cubes');
  expect((await new AxeBuilder({ page }).include('[role="dialog"]').analyze()).violations).toEqual([]);
  await player.press('Crop to the walls');
  await player.press('2', dialog);
  await expect(dialog).toContainText('8 × 8 cubes');
  await player.press('Import', dialog);
  await expect(page.getByRole('textbox', { name: 'Battlefield name' })).toHaveValue('Old keep');

  await player.press('Play');
  await player.press(/^Start battle/);
  await player.look();
  await page.reload();
  const { barriers, picture } = (await player.look()).view.setup.battlefield;
  expect([barriers.length, await page.evaluate(measurePicture, picture)]).toEqual([32, { width: 2000, isBlue: true }]);

  await player.press(/^Share/);
  await expect(dialog).toContainText('leaves the map’s picture out');
  const link = await dialog.getByRole('textbox', { name: 'Position link' }).inputValue();
  await page.keyboard.press('Escape');
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  }, link);
  await expect(page.getByRole('alert')).toContainText('Links leave a map’s picture out');
  expect((await player.look()).view.setup.battlefield).not.toHaveProperty('picture');
});
