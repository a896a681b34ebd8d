<?php

/**
 * Plugin Name:       Five Letters
 * Description:       Daily word games for your posts, and puzzles with your own words.
 * Version:           __VERSION__
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * Author:            Five Letters contributors
 * License:           MIT
 * Text Domain:       five-letters
 * Update URI:        false
 */

declare(strict_types=1);

namespace FiveLetters;

defined('ABSPATH') || exit;

const PLUGIN_FILE = __FILE__;

require_once __DIR__ . '/includes/Attributes.php';
require_once __DIR__ . '/includes/Block.php';
require_once __DIR__ . '/includes/Excerpts.php';
require_once __DIR__ . '/includes/Files.php';
require_once __DIR__ . '/includes/Game.php';
require_once __DIR__ . '/includes/Language.php';
require_once __DIR__ . '/includes/Puzzle.php';
require_once __DIR__ . '/includes/PuzzleScreen.php';
require_once __DIR__ . '/includes/PuzzleType.php';
require_once __DIR__ . '/includes/Routes.php';
require_once __DIR__ . '/includes/Settings.php';

Language::register();
PuzzleType::register();
PuzzleScreen::register();
Routes::register();
Game::register();
Block::register();
Excerpts::register();
Settings::register();
