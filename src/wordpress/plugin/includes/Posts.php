<?php

declare(strict_types=1);

namespace FiveLetters;

defined('ABSPATH') || exit;

/** The games in a post's saved content, and what is done to them however the post is saved. */
final class Posts
{
    /** The block, with its attributes. Parsing the whole post would rewrite other blocks too. */
    private const BLOCK = '~<!--\s+wp:five-letters/game\s+(\{(?:(?!\}\s+/?-->).)*+\}\s+)?'
        . '(?:/-->|-->.*?<!--\s+/wp:five-letters/game\s+-->)~s';

    /** What would give an answer away to WordPress's search, or to a copy of the post. */
    public const ANSWERS = ['word', 'definition'];

    public static function register(): void
    {
        add_filter('wp_insert_post_data', [self::class, 'filter'], 10, 2);
        add_action('save_post', [self::class, 'linkNewPost'], 10, 3);
    }

    /** The attributes of each block and shortcode, as they are stored. */
    public static function gamesIn(string $content): array
    {
        preg_match_all(self::BLOCK, $content, $blocks, PREG_SET_ORDER);
        $attributes = array_map([self::class, 'attributesOf'], $blocks);
        return [...$attributes, ...Shortcode::allIn($content)];
    }

    /** Veils the answers, pins each block for the post's date, and writes its invitation. */
    public static function filter(array $data, array $given): array
    {
        $isRevision = $data['post_type'] === 'revision';
        $id = (int) ($isRevision ? $data['post_parent'] : $given['ID'] ?? 0);
        $type = $isRevision ? (string) get_post_type($id) : $data['post_type'];
        $content = wp_unslash($data['post_content']);
        if (strpos($content, Shortcode::NAME) === false || !post_type_supports($type, 'editor')) {
            return $data;
        }
        // This address leads to the post whatever its permalink becomes.
        $url = home_url($id && is_post_type_viewable($type) ? "/?p=$id" : '/');
        $isSettled = $isRevision || ($id && get_post_status($id) === 'publish');
        $pin = fn (array $attributes): array => $isSettled
            ? Pins::asPublished($attributes, self::gamesIn(get_post($id)->post_content))
            : Pins::onDate($attributes, substr($data['post_date'], 0, 10));

        $isSwitched = switch_to_locale(get_locale());
        $rewrite = fn (array $block): string =>
            self::savedBlock($pin(self::attributesOf($block)), $url);
        $content = preg_replace_callback(self::BLOCK, $rewrite, $content) ?? $content;
        if ($isSwitched) {
            restore_previous_locale();
        }
        return ['post_content' => wp_slash(Shortcode::veilAnswers($content))] + $data;
    }

    /** A post that a program makes has no address until it has been saved once. */
    public static function linkNewPost(int $id, \WP_Post $post, bool $isUpdate): void
    {
        $hasAddress = is_post_type_viewable($post->post_type);
        if (!$isUpdate && $hasAddress && has_block(Block::NAME, $post)) {
            wp_update_post(['ID' => $id]);
        }
    }

    private static function attributesOf(array $block): array
    {
        return (array) json_decode($block[1] ?? '', true);
    }

    /** Newsletter plugins read a post's saved content, so the block holds a paragraph for them. */
    private static function savedBlock(array $attributes, string $url): string
    {
        $values = Attributes::asText($attributes);
        $attributes = array_merge($attributes, Veil::some($values, self::ANSWERS));
        $invitation = Game::invitation(Attributes::asText(Block::inUse($attributes)), $url);
        return get_comment_delimited_block_content(Block::NAME, $attributes, "\n$invitation\n");
    }
}
