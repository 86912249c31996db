import { makeJpeg, Sandbox } from '@jpeg-restart/fixtures';
import { describe, expect, test } from 'vitest';

const [first, second] = [0, 1].map((seed) => makeJpeg({ width: 48, height: 32, seed }));

/**
 * Runs a script with mounts of its own, and returns the lines that it prints. There `run` runs the
 * command and prints its exit status, and the reason or the status of each file.
 */
function lines(script) {
  const box = new Sandbox({ 'first.jpg': first, 'second.jpg': second });
  const { status, stdout, stderr } = box.shell(
    `first=$PWD/first.jpg second=$PWD/second.jpg report=$PWD/report
    run() {
      local status=0; jpeg-restart "$@" --json > "$report" || status=$?
      echo $status $(jq -rs 'map(select(.file)) | sort_by(.file)[] | .reason // .status' "$report")
    }
    put() { for name in "\${@:2}"; do install -Dm644 "$1" "$name"; done; }
    intact() { for name in "\${@:2}"; do cmp "$1" "$name" >&2; done; }
    ${script}`,
    ['unshare', '--mount'],
  );
  expect(status, stderr).toBe(0);
  return stdout.trimEnd().split('\n');
}

/** Mounts a new exFAT volume at `card`. FUSE gives each spelling of a name an inode number of its own. */
const CARD = `truncate -s 8M card.img; mkfs.exfat card.img >&2; mkdir card
  loop=$(losetup --find --show card.img)
  trap 'cd /; umount --all-targets "$loop"; losetup --detach "$loop"' EXIT
  mount.exfat-fuse "$loop" card >&2`;

describe('on exFAT', () => {
  test('no other spelling of an input is written to', () => {
    expect(
      lines(`${CARD}; cd card
      put $first Photos/a.jpg Photos/É.png Photos/v.avi Photos/frame000000.jpg; put $second b/A.JPG
      run encode Photos --out photos --quality 10 --overwrite
      run insert Photos --out PHOTOS --overwrite --dry-run
      run remove b/A.JPG Photos/a.jpg --out photos --overwrite
      run encode Photos/a.jpg --out photos/A.JPG --overwrite
      run encode - --out photos/A.JPG --overwrite < Photos/a.jpg
      run decode Photos/É.png --out photos/é.png --overwrite
      run record Photos/v.avi --out photos/V.AVI --overwrite
      run extract Photos/FRAME000000.JPG --out photos --overwrite
      intact $first Photos/*; ls -A Photos | wc -l`),
    ).toEqual(['2', '2', '1 destination destination', '2', '2', '2', '2', '2', '4']);
  });

  test('no result takes the place of another', () => {
    expect(
      lines(`${CARD}
      put $first p/IMG_1.JPG one/A.jpg one/Sub/é.jpg; put $second q/img_1.jpg one/a.jpg one/sub/É.jpg one/sub/e.jpg
      run insert p q --out card/m --overwrite
      run insert p q --out card/new --dry-run
      run encode one --out card/n --overwrite
      run insert one --out card/o
      run insert one --out ext
      jpeg-restart verify -q p card/m; find card -mindepth 2 | wc -l`),
    ).toEqual([
      '1 changed destination',
      '1 changed destination',
      '1 written written destination written destination',
      '1 changed changed destination changed destination',
      '0 changed changed changed changed changed',
      '9',
    ]);
  });

  test('a walk leaves out its output, and a folder of the output is known as an input', () => {
    expect(
      lines(`${CARD}; cd card; put $first Photos/a.jpg Photos/Old/a.jpg; put $second in/x/a.jpg in/Y/a.jpg
      for again in 1 2; do run encode Photos --out photos/small --overwrite; done
      sleep 1.1 # A dry run goes by times, which FUSE keeps for a second under each spelling.
      run insert Photos --out PHOTOS/SMALL --overwrite --dry-run
      mkdir -p ../out/x; mount --bind IN/y ../out/x
      run insert in --out ../out --overwrite --dry-run
      run insert in --out ../out --overwrite
      intact $second in/*/a.jpg`),
    ).toEqual([
      '0 written written',
      '0 written written',
      '0 changed changed',
      '1 changed destination',
      '1 changed destination',
    ]);
  });

  test('among many folders that look alike, the one that is an input is found', () => {
    expect(
      lines(`${CARD}; cd card; put $first {in,out}/a{1..12}/a.jpg; mount --bind IN/A3 out/a7
      jpeg-restart insert in --out out --overwrite 2>&1 | grep -o '^.*: its destination\\|^[0-9]* changed'
      intact $first in/*/a.jpg; find . -name '.*-tmp'`),
    ).toEqual(['in/a7/a.jpg: its destination', '11 changed']);
  });
});

describe('with bind mounts', () => {
  test('no input is written to, also where it is mounted read-only', () => {
    expect(
      lines(`put $first photos/a.jpg photos/sub/a.jpg; mkdir -p in out deep/sub; touch file.jpg
      mount --bind -o ro photos in; mount --bind photos out; mount --bind photos deep/sub
      mount --bind photos/a.jpg file.jpg
      run encode in --out out --overwrite
      run insert in/a.jpg in/sub/a.jpg --out out --overwrite
      run encode in/a.jpg --out out --overwrite
      run encode file.jpg --out photos/a.jpg --overwrite
      run insert in --out deep --overwrite
      intact $first photos/a.jpg photos/sub/a.jpg`),
    ).toEqual(['2', '1 destination destination', '2', '2', '1 changed destination']);
  });

  test('two folders of the output may be one, and the output may lie in the input', () => {
    expect(
      lines(`put $first in/x/new/a.jpg; put $second in/y/new/a.jpg; mkdir -p out/x out/y in/small small
      mount --bind out/x out/y; mount --bind in/small small
      run insert in --out out --overwrite
      for again in 1 2; do run insert in --out small; done
      run verify in small`),
    ).toEqual([
      '1 changed destination',
      '0 changed changed',
      '0 unchanged unchanged',
      '0 same same',
    ]);
  });
});

test('a replaced file keeps its access list, and inherits none', () => {
  const commands = ['insert', 'encode'].map(
    (
      command,
    ) => `rm -rf in out; put $first in/{plain,shared,$'\\xe9'}.jpg; cp -r in out; chmod 640 out/*
    for name in out/*; do echo old > "$name"; done
    setfacl -m u:1234:r,g::- out/shared.jpg out/$'\\xe9'.jpg; setfacl -d -m u:4321:rw out
    getfacl out/* > before; run ${command} in --out out --overwrite; getfacl out/* | diff - before >&2`,
  );
  expect(lines(commands.join('\n'))).toEqual([
    '0 changed changed changed',
    '0 written written written',
  ]);
});

test('a user who cannot keep the group gives its rights to no other', () => {
  expect(
    lines(`put $first out/{plain,shared}.jpg in/{plain,shared}.jpg; chmod 640 out/*
    setfacl -m u:1234:r out/shared.jpg; chgrp 5678 out/*
    setpriv --bounding-set -chown jpeg-restart encode in --out out --overwrite -q
    stat -c %a out/*`),
  ).toEqual(['600', '600']);
});
