<?php

declare(strict_types=1);

namespace FiveLetters;

/** The screen on which a puzzle is edited, and what happens when its form is sent. */
final class PuzzleScreen
{
    private const NONCE = 'five_letters_nonce';

    public static function register(): void
    {
        add_action('add_meta_boxes_' . PuzzleType::NAME, [self::class, 'addBoxes']);
        add_action('admin_enqueue_scripts', [self::class, 'enqueue']);
        add_filter('wp_insert_post_data', [self::class, 'takeForm'], 10, 2);
    }

    public static function addBoxes(\WP_Post $post): void
    {
        $puzzle = new Puzzle($post);
        $boxes = [
            'words' => [__('Words', 'five-letters'), 'normal'],
            'preview' => [__('Preview', 'five-letters'), 'normal'],
            'options' => [__('Clues and rewards', 'five-letters'), 'normal'],
            'showing' => [__('Show it in a post', 'five-letters'), 'side'],
        ];
        foreach ($boxes as $name => [$title, $place]) {
            $draw = function () use ($name, $puzzle): void {
                require Files::path("views/$name.php");
            };
            $priority = $place === 'normal' ? 'high' : 'default';
            add_meta_box("five-letters-$name", $title, $draw, null, $place, $priority);
        }
        remove_meta_box('slugdiv', PuzzleType::NAME, 'normal');
    }

    public static function enqueue(): void
    {
        if (get_current_screen()->id !== PuzzleType::NAME) {
            return;
        }
        // Autosave sends the text editor's content, which here would be empty.
        wp_dequeue_script('autosave');
        $handle = Files::registerScript('dashboard');
        Files::describeSite($handle);
        wp_enqueue_script($handle);
        $version = wp_scripts()->query($handle)->ver;
        wp_enqueue_style($handle, Files::url('build/dashboard.css'), [], $version);
    }

    public static function nonceField(Puzzle $puzzle): void
    {
        wp_nonce_field(self::NONCE . $puzzle->post->ID, self::NONCE);
    }

    /** Makes the form's list and settings the post's content, or refuses and changes nothing. */
    public static function takeForm(array $data, array $post): array
    {
        if ($data['post_type'] !== PuzzleType::NAME || !isset($_POST['five_letters'])) {
            return $data;
        }
        $id = (int) ($post['ID'] ?? 0);
        check_admin_referer(self::NONCE . $id, self::NONCE);
        if (!current_user_can('edit_post', $id)) {
            self::refuse(__('You are not allowed to edit this puzzle.', 'five-letters'), 403);
        }

        $form = (array) wp_unslash($_POST['five_letters']);
        $list = is_string($form['list'] ?? null) ? json_decode($form['list'], true) : null;
        if (!is_array($list['rows'] ?? null)) {
            self::refuse(__('Not saved: the list arrived damaged.', 'five-letters'), 400);
        }
        if (count($list['rows']) > Files::element('mostRows')) {
            self::refuse(__('Not saved: the list has too many rows.', 'five-letters'), 413);
        }
        $data['post_content'] = wp_slash(Puzzle::encode(['list' => $list, 'settings' => $form]));
        return $data;
    }

    private static function refuse(string $message, int $status): void
    {
        wp_die(esc_html($message), '', ['response' => $status, 'back_link' => true]);
    }
}
