<?php

declare(strict_types=1);

namespace FiveLetters;

defined('ABSPATH') || exit;

/** The one rule for every way of saving a puzzle: its screen, Quick Edit, a revision, a schedule. */
final class PuzzleSaving
{
    /** The content that readers last had, which is kept when a puzzle stops being published. */
    private const PUBLISHED = '_five_letters_published';
    /** The browser tab that last changed the content. */
    private const TAB = '_five_letters_tab';
    private const LIVE = ['publish', 'future'];

    public static function register(): void
    {
        add_filter('wp_insert_post_data', [self::class, 'filter'], 10, 2);
        add_action('transition_post_status', [self::class, 'checkPublication'], 10, 3);
        add_filter('wp_untrash_post_status', [self::class, 'statusAfterBin'], 10, 3);
    }

    /** Names the saved content, so that a tab can say which one it began from. */
    public static function version(\WP_Post $post): string
    {
        return md5($post->post_content);
    }

    /** The puzzle as readers have it, or last had it. */
    public static function published(\WP_Post $post): ?Puzzle
    {
        $former = get_post_meta($post->ID, self::PUBLISHED, true);
        $content = $post->post_status === 'publish' ? $post->post_content : $former;
        return $content ? new Puzzle($post, $content) : null;
    }

    /**
     * Why a content cannot be saved, or null. The writer can overrule an objection that has an
     * `agreement`, by sending that back.
     *
     * @param array $form The screen's `tab`, the `version` that it began from, and any `agreement`.
     */
    public static function objection(
        \WP_Post $post,
        string $content,
        string $status,
        array $form
    ): ?array {
        if ($content !== '' && !is_array(json_decode($content, true)['list']['rows'] ?? null)) {
            return self::refusal([__('The list arrived damaged.', 'five-letters')]);
        }
        $questions = [];
        $isStale = isset($form['version']) && $form['version'] !== self::version($post);
        if ($isStale && ($form['tab'] ?? '') !== get_post_meta($post->ID, self::TAB, true)) {
            $questions[] = __('It was saved elsewhere after you opened it.', 'five-letters');
        }
        if (in_array($status, self::LIVE, true)) {
            $puzzle = self::prepare($post, $content);
            $faults = PuzzleFaults::of($puzzle);
            if ($faults) {
                return self::refusal($faults);
            }
            $published = self::published($post);
            $questions[] = $published ? PuzzleFaults::ofChange($published, $puzzle) : null;
        }
        $questions = array_filter($questions);
        $agreement = md5(implode(' ', $questions) . $post->post_content);
        if (!$questions || $agreement === ($form['agreement'] ?? '')) {
            return null;
        }
        return self::refusal($questions) + ['agreement' => $agreement];
    }

    /** A save that is refused changes nothing. */
    public static function filter(array $data, array $given): array
    {
        if ($data['post_type'] !== PuzzleType::NAME || $data['post_status'] === 'auto-draft') {
            return $data;
        }
        $blank = (object) ['ID' => 0, 'post_status' => 'draft', 'post_content' => ''];
        $post = empty($given['ID']) ? new \WP_Post($blank) : get_post($given['ID']);
        if ($post->post_status === 'publish' && $data['post_status'] !== 'publish') {
            update_post_meta($post->ID, self::PUBLISHED, wp_slash($post->post_content));
        }
        if (in_array('trash', [$post->post_status, $data['post_status']], true)) {
            return $data;
        }

        $content = wp_unslash($data['post_content']);
        $form = array_filter((array) ($given['five_letters'] ?? []), 'is_string');
        // phpcs:ignore WordPress.Security.NonceVerification -- WordPress has checked the request.
        $form += ['agreement' => sanitize_key($_GET['five_letters_agreement'] ?? '')];
        $objection = self::objection($post, $content, $data['post_status'], $form);
        if ($objection) {
            if (isset($form['tab'])) {
                wp_create_post_autosave(['post_ID' => $post->ID] + $data);
            }
            return self::refuse($objection, $post, $data);
        }
        if ($form['agreement'] !== '') {
            // An autosaved draft has no revision, and what is overruled must stay within reach.
            wp_save_post_revision($post->ID);
        }
        $content = self::prepare($post, $content)->content();
        if ($content !== $post->post_content) {
            update_post_meta($post->ID, self::TAB, $form['tab'] ?? '');
        }
        $data['post_content'] = wp_slash($content);
        $data['post_title'] = str_replace('&amp;', '&', $data['post_title']);
        return $data;
    }

    /** A scheduled puzzle is published without being saved, so it passes no filter. */
    public static function checkPublication(string $status, string $former, \WP_Post $post): void
    {
        $puzzle = $former === 'future' && $status === 'publish' ? Puzzle::find($post->ID) : null;
        if ($puzzle && PuzzleFaults::of($puzzle)) {
            wp_update_post(['ID' => $post->ID, 'post_status' => 'draft']);
            delete_post_meta($post->ID, self::PUBLISHED);
        }
    }

    /** WordPress would make it a draft, and every post that shows it would stay dark. */
    public static function statusAfterBin(string $status, int $id, string $former): string
    {
        $puzzle = Puzzle::find($id);
        return $puzzle && !PuzzleFaults::of($puzzle) ? ($former ?: $status) : $status;
    }

    /** The content as it will be stored: with its pins kept, and in a series of its own. */
    private static function prepare(\WP_Post $post, string $content): Puzzle
    {
        $puzzle = new Puzzle($post, $content);
        $saved = new Puzzle($post);
        Pins::keep($puzzle, $saved);

        $published = self::published($post);
        $id = $puzzle->settings['list-id'];
        if ($published) {
            $id = $published->settings['list-id'];
        } elseif ($id === '' || self::isTaken($id, $post)) {
            $own = $saved->settings['list-id'];
            $id = $own === '' || self::isTaken($own, $post) ? bin2hex(random_bytes(8)) : $own;
        }
        $puzzle->settings['list-id'] = $id;
        return $puzzle;
    }

    private static function isTaken(string $id, \WP_Post $post): bool
    {
        foreach (Puzzle::all(['any', 'trash']) as $other) {
            if ($other->post->ID !== $post->ID && $other->settings['list-id'] === $id) {
                return true;
            }
        }
        return false;
    }

    private static function refusal(array $reasons): array
    {
        return ['text' => implode(' ', [__('Not saved.', 'five-letters'), ...$reasons])];
    }

    /** Tells a writer why. A program gets the post as it was, or a draft if the post is new. */
    private static function refuse(array $objection, \WP_Post $post, array $data): array
    {
        if (!$post->ID) {
            return ['post_status' => 'draft'] + $data;
        }
        if (!is_admin() || doing_filter('heartbeat_received')) {
            $kept = ['post_content', 'post_status', 'post_title'];
            return wp_slash(wp_array_slice_assoc($post->to_array(), $kept)) + $data;
        }
        if (wp_doing_ajax()) {
            // Quick Edit shows the text only of an answer that succeeds.
            $remedy = __('Open the puzzle to go on.', 'five-letters');
            wp_die(esc_html("{$objection['text']} $remedy"));
        }
        $options = ['response' => 409, 'back_link' => true];
        if (isset($objection['agreement']) && $GLOBALS['pagenow'] === 'revision.php') {
            $options['link_url'] = add_query_arg('five_letters_agreement', $objection['agreement']);
            $options['link_text'] = __('Restore it anyway', 'five-letters');
        }
        wp_die(esc_html($objection['text']), '', $options);
    }
}
