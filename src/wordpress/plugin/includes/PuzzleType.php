<?php

declare(strict_types=1);

namespace FiveLetters;

defined('ABSPATH') || exit;

/** The post type of puzzles, and its list in the dashboard. */
final class PuzzleType
{
    public const NAME = 'five_letters_puzzle';

    public static function register(): void
    {
        add_action('init', [self::class, 'registerType']);
        add_action('pre_get_posts', [self::class, 'listOnlyEditable']);
        add_filter('views_edit-' . self::NAME, [self::class, 'views']);
        add_filter('manage_' . self::NAME . '_posts_columns', [self::class, 'columns']);
        add_action('manage_' . self::NAME . '_posts_custom_column', [self::class, 'cell'], 10, 2);
        add_filter('get_the_excerpt', [self::class, 'hideExcerpt'], 20, 2);
        add_filter('jetpack_sync_prevent_sending_post_data', [self::class, 'isSecret'], 10, 2);
        add_filter('post_updated_messages', [self::class, 'messages']);
    }

    /** A puzzle holds future answers, so it has no page, feed, search result or core REST route. */
    public static function registerType(): void
    {
        register_post_type(self::NAME, [
            'labels' => [
                'name' => __('Puzzles', 'five-letters'),
                'singular_name' => __('Puzzle', 'five-letters'),
                'all_items' => __('All puzzles', 'five-letters'),
                'add_new' => __('Add a puzzle', 'five-letters'),
                'add_new_item' => __('Add a puzzle', 'five-letters'),
                'edit_item' => __('Edit puzzle', 'five-letters'),
                'search_items' => __('Search puzzles', 'five-letters'),
                'not_found' => __('No puzzles found.', 'five-letters'),
                'not_found_in_trash' => __('No puzzles found.', 'five-letters'),
            ],
            'public' => false,
            'show_ui' => true,
            'show_in_rest' => false,
            'rewrite' => false,
            'query_var' => false,
            'menu_icon' => 'dashicons-screenoptions',
            'supports' => ['title', 'author', 'revisions', 'autosave'],
            'capability_type' => 'post',
            'map_meta_cap' => true,
            'delete_with_user' => false,
        ]);
    }

    /** Otherwise an Author could learn a colleague's answers by searching the list for them. */
    public static function listOnlyEditable(\WP_Query $query): void
    {
        $isList = is_admin() && $query->is_main_query() && $query->get('post_type') === self::NAME;
        if ($isList && !current_user_can('edit_others_posts')) {
            $query->set('author', get_current_user_id());
            $query->set('author_name', '');
            $query->set('author__not_in', []);
        }
    }

    /** Removes the counts above an Author's list, since they include other people's puzzles. */
    public static function views(array $views): array
    {
        if (current_user_can('edit_others_posts')) {
            return $views;
        }
        return preg_replace('~<span.*</span>~', '', $views);
    }

    public static function columns(array $columns): array
    {
        $own = ['last_issue' => __('Last word', 'five-letters')];
        return array_slice($columns, 0, 2) + $own + $columns;
    }

    public static function cell(string $column, int $id): void
    {
        if ($column !== 'last_issue') {
            return;
        }
        $dates = array_filter(array_column(Puzzle::find($id)->issues(), 'date'));
        echo esc_html($dates ? mysql2date(get_option('date_format'), max($dates)) : '—');
    }

    /** @param \WP_Post|null $post */
    public static function hideExcerpt(?string $excerpt, $post = null): ?string
    {
        return get_post_type($post) === self::NAME ? '' : $excerpt;
    }

    /**
     * Jetpack would copy a puzzle and its revisions, with their future rows, to its own servers.
     *
     * @param mixed $isSecret
     * @param object $post
     */
    public static function isSecret($isSecret, $post): bool
    {
        $types = [$post->post_type, get_post_type(wp_is_post_revision($post->ID) ?: $post->ID)];
        return $isSecret || in_array(self::NAME, $types, true);
    }

    /** WordPress numbers its messages: 1 for an update, 6 for publishing, and so on. */
    public static function messages(array $messages): array
    {
        $saved = __('Puzzle saved.', 'five-letters');
        $messages[self::NAME] = [
            1 => $saved,
            4 => $saved,
            5 => __('The earlier version of the puzzle is restored.', 'five-letters'),
            6 => __('Puzzle published. You can now add it to a post.', 'five-letters'),
            10 => __('Draft saved. Readers cannot play it yet.', 'five-letters'),
        ] + array_fill(1, 10, $saved);
        return $messages;
    }
}
