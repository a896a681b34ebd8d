<?php

declare(strict_types=1);

namespace FiveLetters;

/** The REST routes: a puzzle's opened rows for readers, and two for the block's editor. */
final class Routes
{
    private const PREFIX = 'five-letters/v1';
    private const CSV = 'text/csv; charset=utf-8';

    public static function register(): void
    {
        add_action('rest_api_init', [self::class, 'registerRoutes']);
        add_filter('rest_pre_serve_request', [self::class, 'serveCsv'], 10, 2);
    }

    public static function registerRoutes(): void
    {
        $isWriter = fn (): bool => current_user_can('edit_posts');
        self::add('/puzzles', 'puzzles', $isWriter);
        self::add('/puzzles/(?P<id>\d+)/preview', 'preview', $isWriter);
        self::add('/puzzles/(?P<id>\d+)/words', 'words', '__return_true');
    }

    public static function wordsUrl(Puzzle $puzzle): string
    {
        return rest_url(self::PREFIX . "/puzzles/{$puzzle->post->ID}/words");
    }

    /**
     * The answer is the same for everyone, its author included, so no cache can store a secret.
     *
     * @return \WP_REST_Response|\WP_Error
     */
    public static function words(\WP_REST_Request $request)
    {
        self::forbidCaching();
        $puzzle = Puzzle::find((int) $request['id']);
        if (!$puzzle || !$puzzle->isPublic()) {
            return self::notFound();
        }
        return new \WP_REST_Response($puzzle->publicCsv(), 200, ['Content-Type' => self::CSV]);
    }

    /** The puzzles that the current user may put in a post. */
    public static function puzzles(): array
    {
        $posts = get_posts([
            'post_type' => PuzzleType::NAME,
            'post_status' => 'any',
            'numberposts' => -1,
            'orderby' => 'title',
            'order' => 'ASC',
        ]);
        $found = [];
        foreach ($posts as $post) {
            $puzzle = new Puzzle($post);
            if ($puzzle->isPublic() || current_user_can('edit_post', $post->ID)) {
                $found[] = ['id' => $post->ID, 'title' => $puzzle->title()];
            }
        }
        return $found;
    }

    /**
     * What the block shows of a puzzle. Only those who may edit it get its future rows.
     *
     * @return array|\WP_Error
     */
    public static function preview(\WP_REST_Request $request)
    {
        $puzzle = Puzzle::find((int) $request['id']);
        $canEdit = $puzzle && current_user_can('edit_post', $puzzle->post->ID);
        if (!$puzzle || !($canEdit || $puzzle->isPublic())) {
            return self::notFound();
        }
        $words = $canEdit ? $puzzle->wholeCsv() : $puzzle->publicCsv();
        return [
            'attributes' => ['words' => $words] + $puzzle->attributes(),
            'issues' => $puzzle->issues(),
            'isPublic' => $puzzle->isPublic(),
            'editUrl' => get_edit_post_link($puzzle->post, 'raw'),
        ];
    }

    /**
     * Sends this plugin's CSV as it is, where WordPress would wrap it in JSON.
     *
     * @param mixed $isServed
     * @param mixed $response
     * @return mixed
     */
    public static function serveCsv($isServed, $response)
    {
        if ($isServed || !($response instanceof \WP_REST_Response)) {
            return $isServed;
        }
        $isOurs = strpos((string) $response->get_matched_route(), '/' . self::PREFIX) === 0;
        $type = $response->get_headers()['Content-Type'] ?? '';
        if (!$isOurs || $type !== self::CSV) {
            return $isServed;
        }
        echo $response->get_data();
        return true;
    }

    private static function add(string $route, string $method, callable $isAllowed): void
    {
        register_rest_route(self::PREFIX, $route, [
            'methods' => \WP_REST_Server::READABLE,
            'callback' => [self::class, $method],
            'permission_callback' => $isAllowed,
        ]);
    }

    /** Says so in each of the ways that caches listen to, for a refusal as well as a list. */
    private static function forbidCaching(): void
    {
        if (!defined('DONOTCACHEPAGE')) {
            define('DONOTCACHEPAGE', true);
        }
        do_action('litespeed_control_set_nocache', 'Five Letters rows open by date');
        add_filter('rest_post_dispatch', function (\WP_HTTP_Response $response) {
            $response->header('Cache-Control', 'no-store, private, max-age=0');
            return $response;
        });
    }

    private static function notFound(): \WP_Error
    {
        $message = __('This puzzle is not available.', 'five-letters');
        return new \WP_Error('five_letters_no_puzzle', $message, ['status' => 404]);
    }
}
