<?php

declare(strict_types=1);

namespace FiveLetters;

defined('ABSPATH') || exit;

/** WordPress leaves blocks and shortcodes out of an excerpt. This puts a link in their place. */
final class Excerpts
{
    public static function register(): void
    {
        // Not `get_the_excerpt`, whose result is often used as plain text.
        add_filter('the_excerpt', [self::class, 'addLink'], 20);
        add_filter('the_excerpt_rss', [self::class, 'addLink'], 20);
        add_filter('render_block_core/post-excerpt', [self::class, 'addLink']);
    }

    public static function addLink(?string $excerpt): ?string
    {
        $post = get_post();
        // On the post's own page, the game itself is near.
        if (!$post || (is_singular() && get_queried_object_id() === $post->ID)) {
            return $excerpt;
        }
        $hasGame = has_block(Block::NAME) || has_shortcode($post->post_content, Shortcode::NAME);
        if (!$hasGame || post_password_required($post)) {
            return $excerpt;
        }
        $link = Game::link(__('Play the puzzle', 'five-letters'), get_permalink());
        return "$excerpt<p>$link</p>";
    }
}
