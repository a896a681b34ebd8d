<?php

declare(strict_types=1);

namespace FiveLetters;

defined('ABSPATH') || exit;

/** The REST routes: a puzzle's opened rows for readers, and those that the editors ask. */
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
        $canEdit = fn (\WP_REST_Request $request): bool =>
            current_user_can('edit_post', (int) $request['id']);
        $puzzle = '/puzzles/(?P<id>\d+)';
        self::add('GET', '/series', [Series::class, 'all'], $isWriter);
        self::add('GET', '/puzzles', [self::class, 'puzzles'], $isWriter);
        self::add('GET', "$puzzle/preview", [self::class, 'preview'], $isWriter);
        self::add('POST', "$puzzle/check", [self::class, 'check'], $canEdit);
        self::add('GET', "$puzzle/words", [self::class, 'words'], '__return_true');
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
        $found = [];
        foreach (Puzzle::all() as $puzzle) {
            if ($puzzle->isPublic() || $puzzle->isEditable()) {
                $found[] = ['id' => $puzzle->post->ID, 'title' => $puzzle->title()];
            }
        }
        return $found;
    }

    /**
     * What the block shows of a puzzle, for its `issue` and for its post's `date`. Only those who
     * may edit the puzzle get its future rows.
     *
     * @return array|\WP_Error
     */
    public static function preview(\WP_REST_Request $request)
    {
        $puzzle = Puzzle::find((int) $request['id']);
        if (!$puzzle || !($puzzle->isEditable() || $puzzle->isPublic())) {
            return self::notFound();
        }
        $asked = is_string($request['date']) ? $request['date'] : '';
        $date = Calendar::isDate($asked) ? $asked : Calendar::today();
        $pin = ['issue' => $puzzle->numberOn($date), 'pinnedFor' => $date];
        $pinned = $puzzle->issue((int) $request['issue']);
        $shown = $pinned ?? $puzzle->issue($puzzle->numberOn(Calendar::today()));
        $words = $puzzle->isEditable() ? $puzzle->wholeCsv() : $puzzle->publicCsv();
        // A daily list that has started again has issues that are not among its rows.
        $issues = array_filter([...$puzzle->issues(), $pinned]);
        return [
            'attributes' => ['words' => $words, 'day' => $pinned['day'] ?? '']
                + $puzzle->attributes(),
            'date' => max($shown['date'] ?? '', Calendar::today()),
            'dates' => (object) array_column($issues, 'date', 'issue'),
            'pin' => $pin,
            'isPublic' => $puzzle->isPublic(),
            'editUrl' => get_edit_post_link($puzzle->post, 'raw'),
        ];
    }

    /**
     * What a save of the puzzle's screen would meet. The screen asks first, so that it is never
     * left for a refusal, and takes a new nonce, since its own may be from an earlier sign-in.
     *
     * @return array|\WP_Error
     */
    public static function check(\WP_REST_Request $request)
    {
        $puzzle = Puzzle::find((int) $request['id']);
        if (!$puzzle) {
            return self::notFound();
        }
        $form = array_filter($request->get_params(), 'is_string');
        ['content' => $content, 'status' => $status] = $form + ['content' => '', 'status' => ''];
        return [
            'objection' => PuzzleSaving::objection($puzzle->post, $content, $status, $form),
            'nonce' => wp_create_nonce("update-post_{$puzzle->post->ID}"),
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
        // phpcs:ignore WordPress.Security.EscapeOutput -- It is CSV, and is sent as such.
        echo $response->get_data();
        return true;
    }

    private static function add(
        string $method,
        string $route,
        callable $answer,
        callable $isAllowed
    ): void {
        register_rest_route(self::PREFIX, $route, [
            'methods' => $method,
            'callback' => $answer,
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
