<?php

declare(strict_types=1);

namespace FiveLetters;

defined('ABSPATH') || exit;

/** The HTML of a game, which the block and the shortcode share. */
final class Game
{
    private const LOADER = 'five-letters-loader';

    /** Holds the game's place, so that the page does not shift when it arrives. */
    private const PLACE = 'display:block;height:var(--fl-height,min(640px,100vh))';

    /** A post may change how a puzzle is presented, but not which words it plays or when. */
    private const PUZZLES_OWN = [
        'game', 'games', 'edition', 'word', 'issue', 'clue', 'definition', 'words', 'encoding',
        'word-lang', 'schedule', 'from', 'first-issue', 'list-id', 'time-zone',
    ];

    public static function register(): void
    {
        add_filter('script_loader_tag', [self::class, 'loaderTag'], 10, 2);
    }

    /** @param array $given The element's attributes, its `fl-` colours, and `puzzle`. */
    public static function render(array $given): string
    {
        $values = Attributes::asText($given);
        $attributes = Attributes::allowed($values);
        foreach (['words-src', 'guesses-src'] as $name) {
            if (!Attributes::isOnThisSite($attributes[$name] ?? '/')) {
                /* translators: %s is the name of an attribute. */
                $text = __('“%s” must be an address on this site.', 'five-letters');
                return self::notice(sprintf($text, $name));
            }
        }
        if (isset($values['puzzle'])) {
            $puzzle = Puzzle::find((int) $values['puzzle']);
            $attributes = $puzzle ? self::withPuzzle($attributes, $puzzle) : null;
            if (!$attributes) {
                $remedy = __('Check that it is published and has this issue.', 'five-letters');
                return self::notice($remedy);
            }
        }

        $url = get_permalink() ?: home_url('/');
        if (!self::isDrawingPage()) {
            return self::invitation($values, $url);
        }
        $attributes += array_filter([
            'lang' => Language::ofSite(),
            'home-url' => Series::home($attributes['list-id'] ?? ''),
            // A game in a sidebar belongs to no post.
            'share-url' => doing_filter('the_content') ? $url : '',
            'tally' => is_preview() ? '' : Settings::service(),
            'assets' => Files::url('game/'),
            'style' => self::PLACE . Attributes::colours($values),
        ]);
        foreach (wp_array_slice_assoc($attributes, Files::element('links')) as $name => $link) {
            $attributes[$name] = Attributes::link($link) ?? $link;
        }
        $attributes = Veil::some($attributes, Files::element('secrets')) + $attributes;
        $loader = Files::url('game/loader.js');
        wp_enqueue_script(self::LOADER, $loader, [], Files::element('release'), true);
        $link = self::link(self::playText($values), $url);
        return '<five-letters' . Attributes::html($attributes) . ">$link</five-letters>";
    }

    /** A paragraph that leads to the post, for an email or a feed. */
    public static function invitation(array $values, string $url): string
    {
        $isClueShown = isset($values['word'], $values['clue']) && !isset($values['puzzle'])
            && ($values['clues'] ?? 'shown') === 'shown';
        $clue = $isClueShown ? '<br>' . Attributes::escape($values['clue']) : '';
        return '<p>' . self::link(self::playText($values), $url) . "$clue</p>";
    }

    public static function link(string $text, string $url): string
    {
        return sprintf('<a href="%s">%s</a>', esc_url($url), Attributes::escape($text));
    }

    public static function issueName(int $number): string
    {
        /* translators: %d is the number of an issue. */
        return sprintf(__('No. %d', 'five-letters'), $number);
    }

    /** `data-cfasync` keeps Cloudflare's Rocket Loader off the script. */
    public static function loaderTag(string $tag, string $handle): string
    {
        if ($handle !== self::LOADER) {
            return $tag;
        }
        return str_replace('<script ', '<script async data-cfasync="false" ', $tag);
    }

    /** The attributes that play a puzzle, or null if this visitor cannot have it. */
    private static function withPuzzle(array $attributes, Puzzle $puzzle): ?array
    {
        $number = (int) ($attributes['issue'] ?? 0);
        $own = array_diff_key($attributes, array_flip(self::PUZZLES_OWN)) + $puzzle->attributes();
        if (is_preview() && $puzzle->isEditable()) {
            $issue = $puzzle->issue($number ?: $puzzle->numberOn(Calendar::today()));
            if ($issue) {
                return self::asSingleIssue($own, $issue);
            }
        }
        $issue = $number > 0 ? $puzzle->issue($number) : [];
        if (!$puzzle->isPublic() || $issue === null) {
            return null;
        }
        $own['words-src'] = Routes::wordsUrl($puzzle);
        return wp_array_slice_assoc($issue, ['day']) + $own;
    }

    /** An author's Preview plays an issue before its day, and apart from their own record. */
    private static function asSingleIssue(array $attributes, array $issue): array
    {
        $own = wp_array_slice_assoc($issue, ['word', 'issue', 'clue', 'definition']);
        $own += ['won-text' => $issue['message'], 'won-link' => $issue['link']];
        $lists = array_flip(['words-src', 'schedule', 'from', 'first-issue', 'day']);
        $own['list-id'] = 'preview';
        return array_filter($own) + array_diff_key($attributes, $lists) + ['clues' => 'after'];
    }

    private static function playText(array $values): string
    {
        $titles = Files::element('titles');
        $puzzle = Puzzle::find((int) ($values['puzzle'] ?? 0));
        $title = $values['name'] ?? ($puzzle && $puzzle->isPublic() ? $puzzle->title() : '');
        $title = $title ?: $titles[$values['game'] ?? ''] ?? reset($titles);
        $number = (int) ($values['issue'] ?? 0);
        $name = $number ? "$title " . self::issueName($number) : $title;
        /* translators: %s is the title of a game or a puzzle. */
        return sprintf(__('Play %s', 'five-letters'), $name);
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
