<?php

declare(strict_types=1);

namespace FiveLetters;

defined('ABSPATH') || exit;

/** The block. It is drawn afresh for each page, in place of the invitation that it stores. */
final class Block
{
    public const NAME = 'five-letters/game';

    public static function register(): void
    {
        add_action('init', [self::class, 'registerType']);
        add_action('enqueue_block_editor_assets', [self::class, 'describeSite']);
    }

    public static function registerType(): void
    {
        Files::registerScript('block');
        $options = ['render_callback' => [self::class, 'render']];
        register_block_type(Files::path('block.json'), $options);
    }

    public static function describeSite(): void
    {
        Files::describeSite('five-letters-block');
    }

    /** A block whose word has been cleared keeps its series, and plays the game's own word. */
    public static function inUse(array $attributes): array
    {
        $given = array_filter($attributes);
        $series = array_flip(['issue', 'clue', 'name', 'list-id', 'word-lang', 'home-url']);
        $hasWords = array_intersect(['word', 'words', 'words-src', 'puzzle'], array_keys($given));
        return $hasWords ? $given : array_diff_key($given, $series);
    }

    public static function render(array $attributes): string
    {
        $given = self::inUse($attributes);
        foreach ($attributes['palette'] ?? [] as $name => $colour) {
            $given["fl-$name"] = $colour;
        }
        return sprintf('<div %s>%s</div>', get_block_wrapper_attributes(), Game::render($given));
    }
}
