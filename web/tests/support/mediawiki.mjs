// A throw-away MediaWiki on SQLite and loopback.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { appendFileSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const MEDIAWIKI = process.env.MEDIAWIKI ?? '/usr/share/mediawiki';

export function hasMediaWiki() {
  return existsSync(join(MEDIAWIKI, 'maintenance/install.php')) && /pdo_sqlite/.test(spawnSync('php', ['-m']).stdout);
}

/** A reader with the cookie `policy` gets a Content-Security-Policy shaped like Miraheze's, with one allowed CDN. */
const settings = (folder, cdn) => `
$wgServer = 'http://' . ( $_SERVER['HTTP_HOST'] ?? '127.0.0.1' );
$wgCacheDirectory = '${folder}/cache';
$wgDebugLogGroups = [];
$wgDBerrorLog = false;
$wgEnableEmail = false;
$wgPingback = false;
$wgJobRunRate = 0;
$wgParserCacheType = CACHE_NONE;
$wgFavicon = '/resources/assets/poweredby_mediawiki_88x31.png';
$wgResourceLoaderMaxage = [ 'versioned' => 0, 'unversioned' => 0 ];
$wgDefaultUserOptions['uselivepreview'] = 1;
if ( isset( $_COOKIE['policy'] ) ) {
  $wgCSPHeader = [ 'useNonces' => false ];
  $wgHooks['ContentSecurityPolicyDirectives'][] = function ( &$directives ) {
    $directives = [ "default-src 'self'", "frame-src 'self'", "connect-src 'self' blob: ${cdn}",
      "script-src blob: 'self' 'unsafe-inline' 'unsafe-eval' ${cdn}",
      "style-src 'self' data: 'unsafe-inline' ${cdn}", "img-src blob: 'self' data: ${cdn}" ];
  };
}
`;

/** The address that PHP's server prints once it listens. */
function listening(server) {
  return new Promise((resolve, reject) => {
    server.once('exit', (code) => reject(new Error(`PHP's server ended with ${code}`)));
    server.stderr.on('data', (line) => {
      const address = /(http:\/\/127\.0\.0\.1:\d+)\) started/.exec(line);
      if (address) resolve(address[1]);
    });
  });
}

export async function startMediaWiki(allowedCdnOrigin) {
  const folder = mkdtempSync(join(tmpdir(), 'sneaksense-wiki-'));
  const config = join(folder, 'LocalSettings.php');
  const env = { ...process.env, MW_CONFIG_FILE: config };
  const maintain = (script, args, options) =>
    execFileSync('php', [join(MEDIAWIKI, 'maintenance', script), ...args], { stdio: 'pipe', ...options });

  maintain('install.php', [
    ...['--dbtype', 'sqlite', '--dbpath', join(folder, 'db'), '--confpath', folder],
    ...['--server', 'http://127.0.0.1', '--scriptpath', '', '--skins', 'Vector,MinervaNeue'],
    ...['--extensions', 'Gadgets', '--pass', 'throwaway-password', 'TestWiki', 'Admin'],
  ]);
  appendFileSync(config, settings(folder, allowedCdnOrigin));
  const server = spawn('php', ['-d', 'opcache.enable_cli=1', '-S', '127.0.0.1:0', '-t', MEDIAWIKI], { env });
  const origin = await listening(server);

  return {
    origin,
    url: (title, query = {}) => `${origin}/index.php?${new URLSearchParams({ title, ...query })}`,
    save: (title, text) => maintain('edit.php', ['-u', 'Admin', title], { env, input: text }),
    close() {
      server.kill();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
