<?php

declare(strict_types=1);

namespace FiveLetters;

defined('ABSPATH') || exit;

/** The series that posts belong to: their numbers, and a home page that lists their posts. */
final class Series
{
    private const TAXONOMY = 'five_letters_series';
    /** A term's `list-id`. */
    private const ID = 'five_letters_id';
    /** The series, issue and puzzle of each of a post's games. It holds no word. */
    private const GAMES = '_five_letters_games';
    /** Set once the posts that were saved without this version have been read. */
    private const INDEXED = 'five_letters_indexed';

    /** What a new issue takes over from the one before. */
    private const SETTINGS = [
        'name',
        'word-lang',
        'lang',
        'clues',
        'home-url',
        'count',
        'theme',
        'colours',
        'palette',
    ];

    public static function register(): void
    {
        add_action('init', [self::class, 'registerTaxonomy'], 99);
        add_action('save_post', [self::class, 'index']);
        add_action('admin_init', [self::class, 'indexOlderPosts']);
        register_deactivation_hook(PLUGIN_FILE, fn () => delete_option(self::INDEXED));
    }

    public static function registerTaxonomy(): void
    {
        register_taxonomy(self::TAXONOMY, get_post_types(['public' => true]), [
            'label' => __('Series', 'five-letters'),
            'show_ui' => false,
            'query_var' => 'puzzle-series',
            'rewrite' => false,
        ]);
    }

    /** The page that lists a series' posts, once one of them is published. */
    public static function home(string $id): string
    {
        $term = self::term($id);
        return $term && $term->count ? get_term_link($term) : '';
    }

    /** Each post's games, newest post first. */
    public static function gamesByPost(): array
    {
        $ids = self::postIds(['meta_key' => self::GAMES]);
        update_meta_cache('post', $ids);
        $gamesOf = fn (int $id): array => get_post_meta($id, self::GAMES, true) ?: [];
        return array_combine($ids, array_map($gamesOf, $ids));
    }

    /** The series that the current user can continue, the most recent first. */
    public static function all(): array
    {
        $all = [];
        foreach (self::gamesByPost() as $postId => $games) {
            foreach ($games as $place => ['id' => $id, 'issue' => $issue, 'puzzle' => $puzzle]) {
                if ($id === '' || $puzzle) {
                    continue;
                }
                $all[$id]['used'][] = ['issue' => $issue, 'post' => $postId];
                if (!isset($all[$id]['id']) && current_user_can('read_post', $postId)) {
                    $post = get_post($postId);
                    $settings = Posts::gamesIn($post->post_content)[$place] ?? [];
                    $all[$id] += self::describe($id, $settings, $post);
                }
            }
        }
        foreach (Puzzle::all() as $puzzle) {
            $id = $puzzle->settings['list-id'];
            // Readers' record of a daily list goes by day, so no single issue can join it.
            $isNumbered = $id !== '' && $puzzle->list['schedule'] !== 'daily';
            if ($isNumbered && ($puzzle->isPublic() || $puzzle->isEditable())) {
                foreach ($puzzle->issues() as ['issue' => $issue]) {
                    $all[$id]['used'][] = ['issue' => $issue, 'post' => $puzzle->post->ID];
                }
                $settings = array_map([Attributes::class, 'encode'], $puzzle->attributes());
                $all[$id] = ['hasPuzzle' => true] + ($all[$id] ?? ['used' => []]);
                $all[$id] += self::describe($id, $settings, $puzzle->post);
            }
        }
        return array_values(array_filter($all, fn (array $series): bool => isset($series['id'])));
    }

    /** Notes a post's games, and lists it in their series' homes if it is public. */
    public static function index(int $postId): void
    {
        $post = get_post($postId);
        if (!is_object_in_taxonomy($post->post_type, self::TAXONOMY)) {
            return;
        }
        $isPublic = $post->post_status === 'publish' && $post->post_password === '';
        $games = [];
        $titles = [];
        foreach (Posts::gamesIn($post->post_content) as $given) {
            $values = Attributes::asText($given);
            $puzzle = Puzzle::find((int) ($values['puzzle'] ?? 0));
            $own = isset($values['word']) ? $values : [];
            $series = ($puzzle ? $puzzle->attributes() : $own) + ['list-id' => '', 'name' => ''];
            $games[] = [
                'id' => $series['list-id'],
                'issue' => (int) ($values['issue'] ?? 0),
                'puzzle' => $puzzle ? $puzzle->post->ID : 0,
            ];
            if ($isPublic && (!$puzzle || $puzzle->isPublic()) && $series['list-id'] !== '') {
                $titles[$series['list-id']] = $series['name'];
            }
        }
        if ($games) {
            update_post_meta($postId, self::GAMES, wp_slash($games));
        } elseif (!delete_post_meta($postId, self::GAMES)) {
            return;
        }
        self::listAtHomes($post, $titles);
    }

    public static function indexOlderPosts(): void
    {
        if (add_option(self::INDEXED, true)) {
            foreach (self::postIds(['s' => Shortcode::NAME]) as $postId) {
                self::index($postId);
                clean_post_cache($postId);
            }
        }
    }

    private static function describe(string $id, array $attributes, \WP_Post $post): array
    {
        $title = Attributes::decode((string) ($attributes['name'] ?? ''));
        $isCounted = Settings::service() && !empty($attributes['count']);
        $results = Settings::resultsUrl(['list' => $id, 'name' => $title]);
        return [
            'id' => $id,
            'title' => $title,
            'settings' => (object) wp_array_slice_assoc($attributes, self::SETTINGS),
            'isOwn' => (int) $post->post_author === get_current_user_id(),
            'resultsUrl' => $isCounted ? $results : '',
        ];
    }

    /** A home takes its title from its newest post. */
    private static function listAtHomes(\WP_Post $post, array $titles): void
    {
        $termIds = [];
        foreach ($titles as $id => $title) {
            $name = wp_slash(Attributes::encode($title) ?: __('Puzzles', 'five-letters'));
            $term = self::term((string) $id) ?? self::addTerm((string) $id, $name);
            if (!$term) {
                continue;
            }
            $inSeries = [['taxonomy' => self::TAXONOMY, 'terms' => $term->term_id]];
            $later = ['after' => $post->post_date];
            if (!self::postIds(['tax_query' => $inSeries, 'date_query' => $later])) {
                wp_update_term($term->term_id, self::TAXONOMY, ['name' => $name]);
            }
            $termIds[] = $term->term_id;
        }
        wp_set_object_terms($post->ID, $termIds, self::TAXONOMY);
    }

    private static function term(string $id): ?\WP_Term
    {
        $query = ['meta_key' => self::ID, 'meta_value' => $id, 'hide_empty' => false];
        return $id === '' ? null : get_terms(['taxonomy' => self::TAXONOMY] + $query)[0] ?? null;
    }

    private static function addTerm(string $id, string $name): ?\WP_Term
    {
        $new = (object) ['taxonomy' => self::TAXONOMY, 'parent' => 0];
        $slug = wp_unique_term_slug(sanitize_title(mb_substr($name, 0, 30), 'series'), $new);
        $added = wp_insert_term($slug, self::TAXONOMY, ['slug' => $slug]);
        if (is_wp_error($added)) {
            return null;
        }
        add_term_meta($added['term_id'], self::ID, wp_slash($id));
        return get_term($added['term_id']);
    }

    private static function postIds(array $query): array
    {
        $all = ['post_type' => 'any', 'post_status' => 'any', 'numberposts' => -1];
        return get_posts($query + $all + ['fields' => 'ids', 'orderby' => 'date ID']);
    }
}
