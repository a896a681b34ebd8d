<?php

declare(strict_types=1);

namespace FiveLetters;

/** The shortcode, and the HTML that it shares with the block. */
final class Game
{
    public const SHORTCODE = 'five-letters';

    private const LOADER = 'five-letters-loader';

    /** Holds the game's place, so that the page does not shift when it arrives. */
    private const PLACE = 'display:block;height:var(--fl-height,min(640px,100vh))';

    public static function register(): void
    {
        add_shortcode(self::SHORTCODE, [self::class, 'shortcode']);
        add_filter('script_loader_tag', [self::class, 'deferLoader'], 10, 2);
    }

    /** @param array|string $given Before WordPress 6.5, an empty string if there are none. */
    public static function shortcode($given): string
    {
        return self::render(is_array($given) ? $given : []);
    }

    /** @param array $given The element's attributes, its `fl-` colours, `puzzle` and `issue`. */
    public static function render(array $given): string
    {
        $values = Attributes::asText($given);
        $attributes = Attributes::allowed($values);
        if (isset($values['puzzle'])) {
            $puzzle = Puzzle::find((int) $values['puzzle']);
            if (!$puzzle || !$puzzle->isPublic()) {
                return self::notice(__('Publish this puzzle to show it here.', 'five-letters'));
            }
            $attributes = self::withPuzzle($attributes, $puzzle, (int) ($values['issue'] ?? 0));
        } elseif (!Attributes::isOnThisSite($attributes['words-src'] ?? '/')) {
            return self::notice(__('“words-src” must be an address on this site.', 'five-letters'));
        }

        $title = $attributes['name'] ?? self::title($attributes['game'] ?? '');
        /* translators: %s is the title of a game or a puzzle. */
        $link = self::link(sprintf(__('Play %s', 'five-letters'), $title));
        if (!self::isDrawingPage()) {
            return "<p>$link</p>";
        }

        $attributes += ['lang' => Language::ofGames(get_locale())];
        $attributes['assets'] = Files::url('game/');
        $attributes['style'] = self::PLACE . Attributes::colours($values);
        if (Settings::service()) {
            $attributes['tally'] = Settings::service();
        }
        $loader = Files::url('game/loader.js');
        wp_enqueue_script(self::LOADER, $loader, [], Files::element('release'), true);
        return '<five-letters' . Attributes::html($attributes) . ">$link</five-letters>";
    }

    /** A link to the current post, for readers who cannot play where they are. */
    public static function link(string $text): string
    {
        $url = get_permalink() ?: home_url('/');
        return sprintf('<a href="%s">%s</a>', esc_url($url), Attributes::escape($text));
    }

    /** `data-cfasync` keeps Cloudflare's Rocket Loader off the script. */
    public static function deferLoader(string $tag, string $handle): string
    {
        if ($handle !== self::LOADER) {
            return $tag;
        }
        return str_replace('<script ', '<script defer data-cfasync="false" ', $tag);
    }

    /** A post may change how a puzzle is presented, but not which words it plays or when. */
    private static function withPuzzle(array $attributes, Puzzle $puzzle, int $issue): array
    {
        $replaced = ['game', 'edition', 'words', 'schedule', 'from', 'first-issue', 'list-id'];
        $own = array_diff_key($attributes, array_flip($replaced));
        $own['words-src'] = Routes::wordsUrl($puzzle);
        if ($issue > 0) {
            $own['day'] = $puzzle->dayOfIssue($issue);
        }
        return $own + $puzzle->attributes();
    }

    private static function title(string $game): string
    {
        $titles = Files::element('titles');
        return $titles[$game] ?? reset($titles);
    }

    /** False in a feed, the REST API or a mailing, none of which can load the game's script. */
    private static function isDrawingPage(): bool
    {
        return did_action('template_redirect') && !is_feed() && !is_embed();
    }

    /** Tells readers that there is no game, and tells writers what to do about it. */
    private static function notice(string $remedy): string
    {
        $text = __('This puzzle is not available.', 'five-letters');
        if (self::isDrawingPage() && current_user_can('edit_posts')) {
            $text .= " $remedy";
        }
        return '<p>' . esc_html($text) . '</p>';
    }
}
